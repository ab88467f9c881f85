import { Suspense } from 'react';
import type { ReactNode } from 'react';
import { useDailyReading } from '#local/journal/readings';
import { useToday } from '#parts/use-today';
import { Waiting } from '#ui/Waiting';
import { DailyCard } from './DailyCard';

export function DailyScreen(): ReactNode {
  const reading = useDailyReading(useToday());
  const loading = <Waiting text="Loading your daily guidance..." />;
  if (reading === undefined) return loading;
  const drawn = reading?.cards[0];
  if (!reading || !drawn) return <Waiting text="Loading your daily card..." />;
  return (
    <Suspense fallback={loading}>
      <DailyCard key={reading.id} reading={reading} draw={{ card: drawn.card, reversed: drawn.reversed }} />
    </Suspense>
  );
}

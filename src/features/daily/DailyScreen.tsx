import { Suspense } from 'react';
import type { ReactNode } from 'react';
import { isRevealed } from '#domain/readings/daily-card';
import { useProfile } from '#local/journal/profile';
import { useDailyReading } from '#local/journal/readings';
import { useToday } from '#parts/use-today';
import { lazyComponent } from '#ui/lazy-component';
import { Waiting } from '#ui/Waiting';
import { DailyCard } from './DailyCard';

const UndrawnCard = lazyComponent(() => import('./UndrawnCard'), 'UndrawnCard');

export function DailyScreen(): ReactNode {
  const reading = useDailyReading(useToday());
  const { daily_draw } = useProfile();
  const loading = <Waiting text="Loading your daily guidance..." />;
  if (reading === undefined) return loading;
  const drawn = reading?.cards[0];
  if (!reading || !drawn) return <Waiting text="Loading your daily card..." />;
  const waits =
    daily_draw !== 'automatic' && reading.selection_method === 'generated' && !isRevealed(reading);
  return (
    <Suspense fallback={loading}>
      {waits ? (
        <UndrawnCard date={reading.date} ownDeck={daily_draw === 'own_deck'} />
      ) : (
        <DailyCard key={reading.id} reading={reading} draw={{ card: drawn.card, reversed: drawn.reversed }} />
      )}
    </Suspense>
  );
}

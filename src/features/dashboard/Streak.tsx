import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CalendarDate } from '#domain/calendar';
import { useStreak } from '#local/journal/insights';
import { counted } from '#ui/format';
import { Panel, Stack } from '#ui/Layout';
import { Heading, Text } from '#ui/Text';
import * as css from './Dashboard.css';

function wordsFor(days: number | undefined): [title: string, line: string] {
  if (days === undefined) return ['Your streak', 'Counting the days...'];
  if (days === 0) return ['A fresh start', 'One card today begins a streak.'];
  return [`${counted(days, 'day')} in a row`, 'Days with a reading for yourself.'];
}

export function Streak({ today }: { today: CalendarDate }): ReactNode {
  const [title, line] = wordsFor(useStreak(today));
  return (
    <Panel className={css.streak}>
      <Flame size={32} />
      <Stack gap="xs">
        <Heading size="lg">{title}</Heading>
        <Text size="sm" tone="muted">
          {line}
        </Text>
      </Stack>
    </Panel>
  );
}

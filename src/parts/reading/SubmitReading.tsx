import type { ReactNode } from 'react';
import { Button } from '#ui/Button';
import { Stack } from '#ui/Layout';
import { Text } from '#ui/Text';

interface SubmitReadingProps {
  label: string;
  /** What keeps the reading from being saved. */
  problem: string | null;
  busy: boolean;
}

export function SubmitReading({ label, problem, busy }: SubmitReadingProps): ReactNode {
  return (
    <Stack centred gap="sm">
      <Button type="submit" variant="primary" disabled={problem !== null || busy}>
        {label}
      </Button>
      <Text size="sm" tone="muted">
        {problem}
      </Text>
    </Stack>
  );
}

import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stack } from './Layout';
import * as css from './Loading.css';
import { Text } from './Text';

/** A wait within a screen. */
export function Waiting({ text = 'Loading...' }: { text?: string }): ReactNode {
  return (
    <Stack centred gap="md" role="status" className={css.waiting}>
      <Sparkles size={28} className={css.spark} />
      <Text tone="muted">{text}</Text>
    </Stack>
  );
}

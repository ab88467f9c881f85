import type { ReactNode } from 'react';
import type { Reading } from '#domain/readings/reading';

export function Interpretation(_props: { reading: Reading }): ReactNode {
  return null;
}

import type { ReactNode } from 'react';
import type { Reading } from '#domain/readings/reading';

export function ReadingPhoto(_props: { reading: Reading }): ReactNode {
  return null;
}

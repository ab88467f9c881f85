import type { ReactNode } from 'react';

export function RitualScreen(): ReactNode {
  return null;
}

import type { ReactNode } from 'react';

export function ForeignReading(_props: { id: string }): ReactNode {
  return null;
}

import type { ReactNode } from 'react';

export function JournalSettings(): ReactNode {
  return null;
}

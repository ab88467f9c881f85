import type { ReactNode } from 'react';

export function StorageSettings(): ReactNode {
  return null;
}

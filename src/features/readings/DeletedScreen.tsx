import type { ReactNode } from 'react';

export function DeletedScreen(): ReactNode {
  return null;
}

import type { ReactNode } from 'react';

export function DeleteAccount(): ReactNode {
  return null;
}

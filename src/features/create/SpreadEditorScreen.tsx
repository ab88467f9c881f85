import type { ReactNode } from 'react';

export function SpreadEditorScreen(): ReactNode {
  return null;
}

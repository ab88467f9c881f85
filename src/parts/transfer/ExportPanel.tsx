import type { ReactNode } from 'react';

export function ExportPanel(): ReactNode {
  return null;
}

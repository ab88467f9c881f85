import type { ReactNode } from 'react';

export function DashboardScreen(): ReactNode {
  return null;
}

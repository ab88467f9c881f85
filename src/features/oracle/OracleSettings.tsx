import type { ReactNode } from 'react';

export function OracleSettings(): ReactNode {
  return null;
}

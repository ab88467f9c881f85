import type { ReactNode } from 'react';

export function InstallOffer(): ReactNode {
  return null;
}

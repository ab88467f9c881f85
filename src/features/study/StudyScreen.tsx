import type { ReactNode } from 'react';

export function StudyScreen(): ReactNode {
  return null;
}

import type { ReactNode } from 'react';

export function ReminderSettings(): ReactNode {
  return null;
}

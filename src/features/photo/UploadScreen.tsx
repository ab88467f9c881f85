import type { ReactNode } from 'react';

export function UploadScreen(): ReactNode {
  return null;
}

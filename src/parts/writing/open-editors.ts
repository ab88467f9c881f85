import { useEffect } from 'react';
import { createSignal } from '#ui/signal';

/** How many editors are in use. Nothing may change the screen from under one. */
export const openEditors = createSignal(0);

export function useOpenEditor(open: boolean): void {
  useEffect(() => {
    if (!open) return;
    openEditors.set(openEditors.get() + 1);
    return () => openEditors.set(openEditors.get() - 1);
  }, [open]);
}

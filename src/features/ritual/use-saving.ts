import { useRef } from 'react';
import { CREATE_FAILED } from '#parts/reading/CreateFailed';
import { useAction } from '#ui/use-action';

interface Saving {
  error: string | null;
  save(store: () => Promise<string>): void;
}

/** Saves one reading at most: the ritual stays on screen, its buttons and timer live, while the next screen loads. */
export function useSaving(onSaved: (readingId: string) => Promise<void>): Saving {
  const { error, run } = useAction();
  const saved = useRef<string>(undefined);
  return {
    error,
    save: (store) => void run(async () => onSaved((saved.current ??= await store())), CREATE_FAILED),
  };
}

import type { ChangeEvent, ReactNode, Ref } from 'react';
import { POINTER } from '#ui/theme.css';
import { useMedia } from '#ui/use-media';

const TYPES = 'image/jpeg,image/png,image/webp';

export function openChooser(input: HTMLInputElement | null, source: 'camera' | 'files' = 'files'): void {
  if (source === 'camera') input?.setAttribute('capture', 'environment');
  else input?.removeAttribute('capture');
  input?.click();
}

interface PhotoInputProps {
  ref: Ref<HTMLInputElement>;
  onChoose: (file: File) => void;
}

/** Not shown: a button opens it with `openChooser`. */
export function PhotoInput({ ref, onChoose }: PhotoInputProps): ReactNode {
  // An iPhone hands over a JPEG as long as HEIC is not asked for.
  const accept = useMedia(POINTER) ? `${TYPES},image/heic,.heic` : TYPES;

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onChoose(file);
    // So that the same file can be chosen again.
    target.value = '';
  }

  return <input ref={ref} type="file" accept={accept} hidden onChange={choose} />;
}

import { useEffect, useState } from 'react';

/** An address for a photo's bytes, for as long as the caller shows it. */
export function usePhotoUrl({ bytes, type }: { bytes: BlobPart; type: string }): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([bytes], { type }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes, type]);
  return url;
}

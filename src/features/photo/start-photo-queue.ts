import type { JournalDatabase } from '#local/store/database';

export function startPhotoQueue(_db: JournalDatabase): () => void {
  return () => undefined;
}

import type { JournalDatabase } from '#local/store/database';

export function startDeviceCare(_db: JournalDatabase): () => void {
  return () => undefined;
}

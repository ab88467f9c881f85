import type { RecordRef } from '#domain/records/record';
import { draftKeyOf } from '../store/drafts';
import { useLive } from './use-live';

/** The ends of the names of a record's fields that start with `prefix` and have a draft. */
export function useDraftedFields(ref: RecordRef, prefix: string): string[] {
  const start = draftKeyOf(ref, prefix);
  const keys = useLive(`drafts ${start}`, (db) => db.drafts.where('key').startsWith(start).primaryKeys());
  return keys?.map((key) => key.slice(start.length)) ?? [];
}

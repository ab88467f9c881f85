import { readingRef } from '../readings/reading';
import { digest, readingId } from '../readings/reading-id';
import { fieldOf, isLive, recordKey } from '../records/record';
import type { Fields, JournalRecord } from '../records/record';
import { isGone } from './import-stamps';

/** A whole journal, by `recordKey`. */
export type HeldRecords = ReadonlyMap<string, JournalRecord>;

/** A text that a backup and the journal both have, in different words. */
export interface DifferingText {
  record: JournalRecord;
  field: string;
  today: string;
  backup: string;
  /** Merging it brings the backup's words back as an extra version. */
  state: JournalRecord;
}

/** What a file would add to a journal. */
export interface Additions {
  /** The states to merge, each after those that it refers to. They are made when needed, to spare memory. */
  states: (() => JournalRecord)[];
  /** New readings. */
  created: number;
  /** Readings that the journal has already. */
  duplicates: number;
  /** Those of the duplicates that lie in Recently deleted. */
  deleted: number;
  /** Other records that are made or filled in. */
  others: number;
  differing: DifferingText[];
  /** The photos that a backup's readings show. */
  photos: Set<string>;
}

export function noAdditions(): Additions {
  return { states: [], created: 0, duplicates: 0, deleted: 0, others: 0, differing: [], photos: new Set() };
}

export function countReading(additions: Additions, current: JournalRecord | undefined): void {
  if (current) additions.duplicates++;
  else additions.created++;
  if (current && !isLive(current)) additions.deleted++;
}

export function heldReading(owner: string, key: string, held: HeldRecords): JournalRecord | undefined {
  return held.get(recordKey(readingRef(readingId(owner, key))));
}

/** Nothing takes a purge back, so a reading that is gone returns under a key that every device derives alike. */
export function freeKey(owner: string, key: string, held: HeldRecords): string {
  for (let free = key; ; free = digest(`again:${free}`)) {
    const current = heldReading(owner, free, held);
    if (!current || !isGone(current)) return free;
  }
}

/** A partial state of a record. A reading's carries its key, without which its id cannot be checked. */
export function stateOf(record: JournalRecord, fields: Fields): JournalRecord {
  const key = record.kind === 'reading' && fieldOf(record, 'key');
  return { kind: record.kind, id: record.id, fields: key ? { ...fields, key } : fields };
}

import { recordKey } from '#domain/records/record';
import type { RecordRef } from '#domain/records/record';
import type { Draft, JournalDatabase } from './database';

export function draftKeyOf(ref: RecordRef, field: string): string {
  return `${recordKey(ref)}#${field}`;
}

// When IndexedDB is full or lost, a draft falls back to localStorage, which has a quota of its own.
const sparePrefix = (db: JournalDatabase): string => `lantern.draft.${db.owner}.`;
const spareStorage = (): Storage | undefined => globalThis.localStorage;

function spareDrafts(db: JournalDatabase): Draft[] {
  return Object.entries<string>(spareStorage() ?? {})
    .filter(([name]) => name.startsWith(sparePrefix(db)))
    .map(([, json]): Draft => JSON.parse(json));
}

/** Called on every keystroke: a page that is killed gets no event to save in. */
export async function storeDraft(db: JournalDatabase, draft: Draft): Promise<void> {
  try {
    await db.reconnecting(() => db.drafts.put(draft));
    spareStorage()?.removeItem(sparePrefix(db) + draft.key);
  } catch (error) {
    const spare = spareStorage();
    if (!spare) throw error;
    spare.setItem(sparePrefix(db) + draft.key, JSON.stringify(draft));
  }
}

export async function loadDraft(db: JournalDatabase, key: string): Promise<Draft | undefined> {
  return spareDrafts(db).find((draft) => draft.key === key) ?? db.reconnecting(() => db.drafts.get(key));
}

export async function dropDraft(db: JournalDatabase, key: string): Promise<void> {
  spareStorage()?.removeItem(sparePrefix(db) + key);
  await db.reconnecting(() => db.drafts.delete(key));
}

export async function allDrafts(db: JournalDatabase): Promise<Draft[]> {
  const drafts = [...(await db.drafts.toArray()), ...spareDrafts(db)];
  return [...new Map(drafts.map((draft) => [draft.key, draft])).values()];
}

export function dropSpareDrafts(db: JournalDatabase): void {
  for (const { key } of spareDrafts(db)) spareStorage()?.removeItem(sparePrefix(db) + key);
}

import { useLiveQuery } from 'dexie-react-hooks';
import { useAppState } from '../state/store';
import type { JournalDatabase } from '../store/database';
import { journalOf } from './current';

const REMEMBERED = 60;
const lastResults = new WeakMap<JournalDatabase, Map<string, unknown>>();

function remember(db: JournalDatabase, key: string, value: unknown): void {
  const results = lastResults.get(db) ?? new Map<string, unknown>();
  lastResults.set(db, results);
  results.delete(key);
  results.set(key, value);
  for (const oldest of [...results.keys()].slice(0, -REMEMBERED)) results.delete(oldest);
}

/**
 * A live view of the journal: undefined while loading, and when nobody is signed in. `key` must name the query
 * and all its arguments. A screen that returns shows its last result at once, with no empty frame.
 */
export function useLive<T>(key: string, query: (db: JournalDatabase) => Promise<T>): T | undefined {
  const owner = useAppState(({ session }) => session.identity?.id);
  const result = useLiveQuery(async () => {
    if (!owner) return undefined;
    const db = journalOf(owner);
    const value = await db.reconnecting(() => query(db));
    remember(db, key, value);
    return { owner, key, value };
  }, [owner, key]);
  if (!owner) return undefined;
  if (result?.key === key && result.owner === owner) return result.value;
  return lastResults.get(journalOf(owner))?.get(key) as T | undefined; // Stored above, under the same key.
}

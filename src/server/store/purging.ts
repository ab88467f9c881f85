import { setImmediate } from 'node:timers/promises';
import { and, eq, lte, sql } from 'drizzle-orm';
import { parentReading } from '#domain/journal/chat';
import { LIMITS } from '#domain/limits';
import { readingRef } from '#domain/readings/reading';
import { purge } from '#domain/records/edit';
import { isPurged } from '#domain/records/record';
import type { Services } from '../services';
import type { ChangeHook } from './journal';
import { records } from './tables/journal';

const DAY_MS = 86_400_000;
const READINGS_IN_A_WRITE = 200;

/** Empties the chat of a purged reading, be it stored already or sent later by a device that was away. */
export function purgeChatWithReading(): ChangeHook {
  return async (changes, journal) => {
    const states = changes.map(({ after }) => after);
    const parentIds = new Set(states.flatMap((state) => parentReading(state) ?? []));
    const parents = await journal.getMany([...parentIds].map(readingRef));
    const purged = [...states, ...parents.values()].filter(
      (state) => state.kind === 'reading' && isPurged(state),
    );
    if (purged.length === 0) return;
    const ids = sql.param(purged.map(({ id }) => id));
    const entries = await journal.where(sql`${records.parentReading} = any(${ids}::text[])`);
    await journal.apply(entries.map(purge));
  };
}

/** Purges the readings whose time in Recently deleted is over. */
export async function purgeDeletedReadings({ db, store, now }: Services): Promise<void> {
  const cutoff = new Date(now().getTime() - LIMITS.recentlyDeletedDays * DAY_MS);
  const due = and(sql`deleted and kind = 'reading'`, lte(records.receivedAt, cutoff));
  for (;;) {
    const [next] = await db.select({ userId: records.userId }).from(records).where(due).limit(1);
    if (!next) return;
    await store.write(next.userId, async (journal) => {
      // Asked again under the lock, since a device may just have restored one.
      const refs = await journal.db
        .select({ kind: records.kind, id: records.id })
        .from(records)
        .where(and(eq(records.userId, next.userId), due))
        .limit(READINGS_IN_A_WRITE);
      await journal.apply(refs.map(purge));
    });
    // The embedded database never yields to waiting requests by itself.
    await setImmediate();
  }
}

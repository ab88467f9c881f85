import { setTimeout } from 'node:timers/promises';
import { sameState } from '#domain/records/merge';
import type { JournalRecord } from '#domain/records/record';
import type { TestUser } from './server-client';
import { readingRecord } from './server-records';

const RETRY_MS = 20;

export interface SteadyWriter {
  /** How many readings a server has said that it stored. */
  acknowledged(): number;
  /** Writes new readings through each route in turn, whatever fails, until the function it returns is called. */
  start(routes: TestUser[]): () => Promise<void>;
  /** The ids of acknowledged readings that are now missing or changed. */
  lost(route: TestUser): Promise<string[]>;
}

/** One user's device that never stops writing. It sends nothing twice, so it cannot mend a loss. */
export function steadyWriter(): SteadyWriter {
  const saved: JournalRecord[] = [];
  let cursor: string | null = null;

  async function write(route: TestUser): Promise<void> {
    const record = readingRecord(route.id, { intention: `Reading ${saved.length}. `.repeat(20) });
    const answer = await route.sync([record], cursor).catch(() => null);
    if (!answer) return setTimeout(RETRY_MS);
    cursor = answer.cursor;
    if (!answer.reset && answer.rejected.length === 0) saved.push(record);
  }

  return {
    acknowledged: () => saved.length,
    start(routes) {
      let going = true;
      const writing = (async () => {
        while (going) for (const route of routes) await write(route);
      })();
      return () => {
        going = false;
        return writing;
      };
    },
    async lost(route) {
      const held = new Map((await route.pull()).records.map((record) => [record.id, record]));
      return saved.filter((record) => !sameState(held.get(record.id), record)).map(({ id }) => id);
    },
  };
}

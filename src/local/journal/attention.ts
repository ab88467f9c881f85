import type { JournalRecord } from '#domain/records/record';
import { dividedTexts } from '#domain/records/text';
import { recordsIn } from '../store/read-records';
import { edit } from './edit';
import { journal } from './current';
import type { TextPlace } from './texts';
import { useLive } from './use-live';

export interface SyncCounts {
  waiting: number;
  parked: number;
  divided: number;
}

export interface ParkedRecord {
  record: JournalRecord;
  reason: string;
}

export function useSyncCounts(): SyncCounts | undefined {
  return useLive('sync counts', async (db) => ({
    waiting: await db.outbox.where('state').equals('waiting').count(),
    parked: await db.outbox.where('state').equals('parked').count(),
    divided: await db.records.where('divided').equals(1).count(),
  }));
}

/** Every text that stands in more than one version. */
export function useDividedTexts(): TextPlace[] | undefined {
  return useLive('divided', async (db) =>
    recordsIn(await db.records.where('divided').equals(1).toArray()).flatMap((record) =>
      dividedTexts(record).map((field) => ({ record, field })),
    ),
  );
}

/** What the server refused (rule 13). */
export function useParkedRecords(): ParkedRecord[] | undefined {
  return useLive('parked', async (db) => {
    const entries = await db.outbox.where('state').equals('parked').toArray();
    const rows = await db.records.bulkGet(entries.map(({ key }) => key));
    return rows.flatMap((row, index) =>
      row ? { record: row.record, reason: entries[index]?.reason ?? '' } : [],
    );
  });
}

export async function retryParked(): Promise<void> {
  await journal().outbox.where('state').equals('parked').modify({ state: 'waiting' });
  await edit([]);
}

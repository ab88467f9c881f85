import { planUndo, undoState } from '#domain/import/plan-undo';
import type { UndoPlan } from '#domain/import/plan-undo';
import { createPace } from '#domain/pace';
import { sameState } from '#domain/records/merge';
import { recordKey, valueOf } from '#domain/records/record';
import { edit } from '../journal/edit';
import type { JournalDatabase } from '../store/database';
import { allDrafts } from '../store/drafts';
import { heldRows } from '../store/put-records';
import { catchUp } from './catch-up';
import { forgetLastImport, lastAdded, loadLastImport } from './last-import';
import { wholeJournal } from './whole-journal';

const RECORDS_IN_A_BATCH = 200;

interface Undoing {
  /** Asked only if some readings were changed since. True removes those too. */
  alsoChanged: (count: number) => Promise<boolean>;
  onProgress: (share: number) => void;
}

function removeBatch(db: JournalDatabase, batch: UndoPlan['remove'], caughtUp: boolean): Promise<void> {
  return edit(async () => {
    const keys = batch.map(({ added }) => recordKey(added));
    const [held, unsent] = [await heldRows(db, keys), await db.outbox.bulkGet(keys)];
    return batch.flatMap(({ added, seen, changed }, index) => {
      const current = held.get(recordKey(added))?.record;
      if (!current || (!added.fields && !sameState(current, seen))) return [];
      // Another device may have written in a reading that the server has. Recently deleted would keep those words.
      const forGood = !changed && (caughtUp || unsent[index] !== undefined);
      const { kind, id, fields } = undoState(added, current, db.owner, forGood);
      return Object.keys(fields).some((name) => name !== 'key') ? [{ kind, id, state: fields }] : [];
    });
  });
}

async function dropUnusedPhotos(db: JournalDatabase, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const shown = [...(await wholeJournal(db)).values()].map((record) => valueOf(record, 'photo', ''));
  const used = new Set<string>(shown);
  await db.photos.bulkDelete(ids.filter((id) => !used.has(id)));
}

/** Takes back the last import made on this device. */
export async function undoImport(db: JournalDatabase, { alsoChanged, onProgress }: Undoing): Promise<void> {
  const caughtUp = await catchUp();
  const [last, added, held, drafts] = await Promise.all([
    loadLastImport(db),
    lastAdded(db),
    wholeJournal(db),
    allDrafts(db),
  ]);
  const drafted = drafts.map(({ key }) => key.split('#')[0] ?? '');
  const plan = (evenChanged: boolean): Promise<UndoPlan> =>
    planUndo(added, held, { owner: db.owner, drafted, evenChanged }, createPace());
  const careful = await plan(false);
  const { remove } = careful.changed > 0 && (await alsoChanged(careful.changed)) ? await plan(true) : careful;

  for (let at = 0; at < remove.length; at += RECORDS_IN_A_BATCH) {
    await removeBatch(db, remove.slice(at, at + RECORDS_IN_A_BATCH), caughtUp);
    onProgress(at / remove.length);
  }
  await dropUnusedPhotos(db, last?.photos ?? []);
  await forgetLastImport(db);
}

import { DAY_MS } from '#domain/calendar';
import { randomId } from '#domain/random';
import type { JournalDatabase } from '#local/store/database';
import type { Picture } from '#parts/photo/canvas';
import type { Review } from './review';

// Outside the photos table, so that the queue never sends a photo that did not become a reading.
const PHOTO = 'staged-photo';
const REVIEW = 'staged-review';

/** The photo of a reading that is still being made. There is one at a time. */
export interface StagedPhoto extends Picture {
  id: string;
  at: number;
}

export interface Staged {
  photo: StagedPhoto;
  /** Null until the photo has been analysed. */
  review: Review | null;
}

export async function stagePhoto(db: JournalDatabase, picture: Picture): Promise<string> {
  const photo: StagedPhoto = { ...picture, id: randomId(), at: Date.now() };
  await db.write(async () => {
    await db.remember(PHOTO, photo);
    await db.meta.delete(REVIEW);
  });
  return photo.id;
}

export async function loadStaged(db: JournalDatabase): Promise<Staged | null> {
  const photo = await db.reconnecting(() => db.recall<StagedPhoto | null>(PHOTO, null));
  // Another tab may have staged a newer photo while this one's review was open.
  const held = await db.recall<{ id: string; review: Review } | null>(REVIEW, null);
  return photo && { photo, review: held?.id === photo.id ? held.review : null };
}

export function stageReview(db: JournalDatabase, id: string, review: Review): Promise<void> {
  return db.reconnecting(() => db.remember(REVIEW, { id, review }));
}

export function discardStaged(db: JournalDatabase): Promise<void> {
  return db.reconnecting(() => db.meta.bulkDelete([PHOTO, REVIEW]));
}

export async function discardAbandoned(db: JournalDatabase): Promise<void> {
  const staged = await loadStaged(db);
  if (staged && Date.now() - staged.photo.at > DAY_MS) await discardStaged(db);
}

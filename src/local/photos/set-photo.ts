import type { Bytes } from '#domain/photos/photo-format';
import { randomId } from '#domain/random';
import type { Reading } from '#domain/readings/reading';
import { changeReading } from '#domain/readings/reading-edits';
import { journal } from '../journal/current';
import { edit } from '../journal/edit';
import { dropUnused } from './drop-unused';
import { keepPhoto } from './keep-photo';

/** Adds, replaces or removes a reading's photo. The photo and the edit are stored together or not at all. */
export async function setPhoto(
  reading: Reading,
  photo: { bytes: Bytes; type: string } | null,
): Promise<void> {
  const id = randomId();
  await edit(async (db) => {
    if (photo) await keepPhoto(db, id, photo.bytes, photo.type);
    return [changeReading(reading, { values: { photo: photo && id } })];
  });
  if (reading.photo) await dropUnused(journal(), [reading.photo]).catch(console.warn);
}

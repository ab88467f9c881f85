import { randomId } from '#domain/random';
import { journal } from '#local/journal/current';
import { addReading } from '#local/journal/readings';
import { keepPhoto } from '#local/photos/keep-photo';
import type { Picture } from '#parts/photo/canvas';
import { turnPhoto } from '#parts/photo/prepare-photo';
import { discardStaged } from './staged-photo';

type Details = Omit<Parameters<typeof addReading>[0], 'photo' | 'selection_method'>;

/** Saves the photo before the reading, so that no reading names a photo that is nowhere. Gives the reading's id. */
export async function savePhotoReading(picture: Picture, turns: number, details: Details): Promise<string> {
  const db = journal();
  const photo = randomId();
  const { bytes, type } = await turnPhoto(picture, turns).catch(() => picture);
  await db.write(() => keepPhoto(db, photo, bytes, type));
  const id = await addReading({ ...details, selection_method: 'photo', photo }).catch(
    async (error: unknown) => {
      await db.photos.delete(photo);
      throw error;
    },
  );
  await discardStaged(db).catch(console.warn);
  return id;
}

import sharp from 'sharp';
import { checkPhoto } from '#domain/photos/check-photo';
import type { Bytes, PhotoType } from '#domain/photos/photo-format';
import { PhotoRefusal } from '#domain/photos/photo-refusal';

export interface CleanPhoto {
  bytes: Bytes;
  type: PhotoType;
}

export async function cleanPhoto(bytes: Bytes): Promise<CleanPhoto> {
  const { type, stripped } = checkPhoto(bytes);
  try {
    const { orientation = 1 } = await sharp(bytes).metadata();
    if (orientation !== 1)
      return { bytes: new Uint8Array(await sharp(bytes).autoOrient().jpeg().toBuffer()), type: 'image/jpeg' };
    await sharp(stripped).resize(8, 8).raw().toBuffer();
    return { bytes: stripped, type };
  } catch {
    throw new PhotoRefusal('damaged');
  }
}

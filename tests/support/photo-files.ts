import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Sharp } from 'sharp';
import type { Draw } from '#domain/readings/spread';

export const PRIVATE_WORDS = 'A private name';

/** What `heicPhoto` shows. */
export const THREE_CARDS: Draw[] = [
  { card: 'the-star', reversed: false },
  { card: 'three-of-cups', reversed: true },
  { card: 'queen-of-wands', reversed: false },
];

/** A `makePhoto` of 800x600 with `withMetadata`, encoded by libheif's `heif-enc -q 30`. */
export function heicPhoto(): Promise<Buffer<ArrayBuffer>> {
  return readFile(new URL('../fixtures/photos/three-cards.heic', import.meta.url));
}

export function plainPicture(width = 40, height = 30): Sharp {
  return sharp({ create: { width, height, channels: 3, background: 'teal' } });
}

/** Adds a name and a place, in EXIF and XMP. */
export function withMetadata(picture: Sharp): Sharp {
  return picture
    .withExif({
      IFD0: { Artist: PRIVATE_WORDS },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' },
    })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${PRIVATE_WORDS}</x:xmpmeta>`);
}

/** An upright picture as a camera stores it under an EXIF orientation, with metadata. */
export async function oriented(upright: Buffer, orientation: number): Promise<Sharp> {
  // Each orientation undoes itself, but for the two quarter turns, which undo each other.
  const inverse = { 6: 8, 8: 6 }[orientation] ?? orientation;
  const tagged = await sharp(upright).withMetadata({ orientation: inverse }).jpeg({ quality: 95 }).toBuffer();
  const stored = await sharp(tagged).autoOrient().jpeg({ quality: 95 }).toBuffer();
  return withMetadata(sharp(stored).withMetadata({ orientation }));
}

/** A small JPEG whose header claims another size. */
export async function claimingSize(width: number, height: number): Promise<Buffer> {
  const file = await plainPicture().jpeg().toBuffer();
  const frame = file.indexOf(Buffer.from([0xff, 0xc0]));
  file.writeUInt16BE(height, frame + 5);
  file.writeUInt16BE(width, frame + 7);
  return file;
}

import { findPart, keepParts, textAt, viewOf } from './photo-format';
import type { Bytes, Part, PhotoFormat } from './photo-format';
import { PhotoRefusal } from './photo-refusal';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const PICTURE_CHUNKS = new Set([
  'IHDR',
  'PLTE',
  'IDAT',
  'IEND',
  'tRNS',
  'gAMA',
  'cHRM',
  'sRGB',
  'iCCP',
  'cICP',
]);

function* chunks(bytes: Bytes): Generator<Part> {
  const view = viewOf(bytes);
  for (let start = SIGNATURE.length; ;) {
    const chunk = { name: textAt(bytes, start + 4, 4), start, end: start + 12 + view.getUint32(start) };
    yield chunk;
    if (chunk.name === 'IEND') return;
    start = chunk.end;
  }
}

export const png: PhotoFormat = {
  type: 'image/png',
  matches: (bytes) => textAt(bytes, 0, SIGNATURE.length) === SIGNATURE,
  size(bytes) {
    if (textAt(bytes, 12, 4) !== 'IHDR') throw new PhotoRefusal('damaged');
    return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) };
  },
  exif: (bytes) => findPart(bytes, 8, chunks(bytes), ({ name }) => name === 'eXIf'),
  strip: (bytes) => keepParts(bytes, SIGNATURE.length, chunks(bytes), ({ name }) => PICTURE_CHUNKS.has(name)),
};

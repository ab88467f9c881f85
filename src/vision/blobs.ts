import type { Level } from './pyramid';

/** A dark or light spot, in its level's pixels. */
export interface Blob {
  x: number;
  y: number;
  strength: number;
}

/** Below this, a spot is sensor noise. It is relative to brightness, so dim photos keep their spots. */
const FAINTEST = 0.006;

/** Peaks of the Hessian's determinant. Unlike corners, they stay put when a photo is blurred. */
export function findBlobs({ width, height, data }: Level, margin: number): Blob[] {
  const response = new Float32Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1, end = at + width - 2; at < end; at++) {
      const twice = 2 * data[at]!;
      const xx = data[at - 1]! + data[at + 1]! - twice;
      const yy = data[at - width]! + data[at + width]! - twice;
      const xy =
        data[at - width - 1]! + data[at + width + 1]! - data[at - width + 1]! - data[at + width - 1]!;
      response[at] = xx * yy - xy * xy * 0.0625;
    }
  }

  const blobs: Blob[] = [];
  for (let y = margin; y < height - margin; y++) {
    for (let x = margin; x < width - margin; x++) {
      const at = y * width + x;
      const peak = response[at]!;
      const floor = FAINTEST * (data[at]! + 30);
      if (peak < floor * floor) continue;
      const left = response[at - 1]!;
      const right = response[at + 1]!;
      const up = response[at - width]!;
      const down = response[at + width]!;
      if (peak <= left || peak < right || peak <= up || peak < down) continue;
      if (peak <= response[at - width - 1]! || peak <= response[at - width + 1]!) continue;
      if (peak < response[at + width - 1]! || peak < response[at + width + 1]!) continue;
      blobs.push({
        x: x + peakOffset(left, peak, right),
        y: y + peakOffset(up, peak, down),
        strength: peak,
      });
    }
  }
  return blobs;
}

/** Each blob already taken from a square makes the next count as this much weaker. */
const CROWDING = 0.4;

/** The strongest few in each square, best first, so that a bold cloth cannot crowd out a faint card. */
export function thinBlobs(blobs: readonly Blob[], square: number, most: number): Blob[] {
  const squares = new Map<number, Blob[]>();
  for (const blob of blobs) {
    const key = Math.floor(blob.y / square) * 4096 + Math.floor(blob.x / square);
    const others = squares.get(key);
    if (others) others.push(blob);
    else squares.set(key, [blob]);
  }
  const kept: { blob: Blob; worth: number }[] = [];
  for (const all of squares.values()) {
    all.sort(strongestFirst);
    all.slice(0, most).forEach((blob, rank) => kept.push({ blob, worth: blob.strength * CROWDING ** rank }));
  }
  return kept.sort((a, b) => b.worth - a.worth).map(({ blob }) => blob);
}

function strongestFirst(a: Blob, b: Blob): number {
  return b.strength - a.strength;
}

/** Where a parabola through three samples peaks, from the middle one. */
export function peakOffset(before: number, peak: number, after: number): number {
  const curve = 2 * peak - before - after;
  return curve > 0 ? (after - before) / (2 * curve) : 0;
}

import { DESCRIPTOR_LENGTH } from './descriptor';

/** The nearest few rows seen so far, nearest first, with their squared distances. */
export interface Shortlist {
  rows: Int32Array;
  distances: Float64Array;
}

export function makeShortlist(length: number): Shortlist {
  return { rows: new Int32Array(length), distances: new Float64Array(length).fill(Infinity) };
}

/** Adds to a shortlist those rows of `table`, from `from` up to `to`, that are near enough to `query`. */
export function searchRows(
  query: Float32Array,
  table: Float32Array,
  from: number,
  to: number,
  { rows, distances }: Shortlist,
): void {
  const last = rows.length - 1;
  let worst = distances[last]!;
  for (let row = from; row < to; row++) {
    let distance = 0;
    for (
      let i = 0, at = row * DESCRIPTOR_LENGTH;
      i < DESCRIPTOR_LENGTH && distance < worst;
      i += 8, at += 8
    ) {
      const a = query[i]! - table[at]!;
      const b = query[i + 1]! - table[at + 1]!;
      const c = query[i + 2]! - table[at + 2]!;
      const d = query[i + 3]! - table[at + 3]!;
      const e = query[i + 4]! - table[at + 4]!;
      const f = query[i + 5]! - table[at + 5]!;
      const g = query[i + 6]! - table[at + 6]!;
      const h = query[i + 7]! - table[at + 7]!;
      distance += a * a + b * b + (c * c + d * d) + (e * e + f * f + (g * g + h * h));
    }
    if (distance >= worst) continue;
    let place = last;
    for (; place > 0 && distances[place - 1]! > distance; place--) {
      distances[place] = distances[place - 1]!;
      rows[place] = rows[place - 1]!;
    }
    distances[place] = distance;
    rows[place] = row;
    worst = distances[last]!;
  }
}

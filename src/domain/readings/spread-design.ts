import { fitsIn, LIMITS, tooLong } from '../limits';
import { randomId } from '../random';
import type { Position } from './spread';

/** The table that a spread of one's own is designed on, in cards. */
export const BOARD = { columns: 6, rows: 4, step: 0.25 } as const;

export interface SpreadDesign {
  name: string;
  positions: Position[];
}

function snap(place: number, count: number): number {
  return Math.min(count - 1, Math.max(0, Math.round(place / BOARD.step) * BOARD.step));
}

export function moved(position: Position, x: number, y: number): Position {
  return { ...position, x: snap(x, BOARD.columns), y: snap(y, BOARD.rows) };
}

/** A new position on the first free spot, row by row. */
export function newPosition(others: readonly Position[]): Position {
  const spots = Array.from({ length: BOARD.columns * BOARD.rows }, (_, index) => ({
    x: index % BOARD.columns,
    y: Math.floor(index / BOARD.columns),
  }));
  const free = spots.find(({ x, y }) =>
    others.every((other) => Math.abs(other.x - x) >= 1 || Math.abs(other.y - y) >= 1),
  );
  return { position: randomId(4), label: '', x: 0, y: 0, rotation: 0, ...free };
}

export function designProblem({ name, positions }: SpreadDesign): string | null {
  if (!name.trim()) return 'Give the spread a name.';
  if (positions.length === 0) return 'A spread needs at least one position.';
  if (
    ![name, ...positions.map(({ label }) => label)].every((text) =>
      fitsIn(text.trim(), LIMITS.nameCharacters),
    )
  ) {
    return `A name ${tooLong(LIMITS.nameCharacters)}.`;
  }
  const places = positions.map(({ x, y, rotation }) => `${x} ${y} ${rotation}`);
  const covered = places.findIndex((place, index) => places.includes(place, index + 1));
  return covered >= 0 ? `Position ${covered + 1} lies under another. Move or turn one of them.` : null;
}

/** Moved to the table's corner, with a number for each position that has no name. */
export function finishedPositions(positions: readonly Position[]): Position[] {
  const left = Math.min(...positions.map(({ x }) => x));
  const top = Math.min(...positions.map(({ y }) => y));
  return positions.map((place, index) => ({
    ...place,
    label: place.label.trim() || `Card ${index + 1}`,
    x: place.x - left,
    y: place.y - top,
  }));
}

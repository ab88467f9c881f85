import { addDays } from '#domain/calendar';
import type { CalendarDate } from '#domain/calendar';
import type { Entropy } from '#domain/random';
import { createReading } from '#domain/readings/reading-edits';
import type { NewReading } from '#domain/readings/reading-edits';
import type { Draw } from '#domain/readings/spread';
import type { Edit } from '#domain/records/edit';

/** Mulberry32. */
export function seeded(seed: number): Entropy {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  };
}

export const upright = (...cards: string[]): Draw[] => cards.map((card) => ({ card, reversed: false }));

/** A reading of these cards in a row, some days before `today`. */
export function pastReading(
  owner: string,
  today: CalendarDate,
  daysAgo: number,
  draws: Draw[],
  more: Partial<NewReading> = {},
): Edit {
  const cards = draws.map((draw, x) => ({
    ...draw,
    position: `p${x}`,
    label: `Card ${x + 1}`,
    x,
    y: 0,
    rotation: 0,
  }));
  const date = addDays(today, -daysAgo);
  return createReading(
    owner,
    { type: 'spread', selection_method: 'manual', date, cards, ...more },
    new Date(date),
  );
}

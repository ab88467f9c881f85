import type { CalendarDate } from '../calendar';
import type { CardId } from '../cards/card';

export interface ReadingFilters {
  card: CardId | null;
  /** A reading's title, which outlives the spread that it came from. */
  spread: string | null;
  deck: string | null;
  /** The ids of one tag. */
  tags: string[];
  from: CalendarDate | null;
  to: CalendarDate | null;
}

export const NO_READING_FILTERS: ReadingFilters = {
  card: null,
  spread: null,
  deck: null,
  tags: [],
  from: null,
  to: null,
};

export function countFilters({ card, spread, deck, tags, from, to }: ReadingFilters): number {
  return [card, spread, deck, tags[0], from ?? to].filter(Boolean).length;
}

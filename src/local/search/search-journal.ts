import type { CardId } from '#domain/cards/card';
import { readingRef, readReading } from '#domain/readings/reading';
import type { Reading } from '#domain/readings/reading';
import { recordKey } from '#domain/records/record';
import { createJournalIndex, writingIn } from '#domain/search/journal-index';
import type { ReadingFilters } from '#domain/search/reading-filters';
import { passageWith, termsOf } from '#domain/search/words';
import type { JournalDatabase } from '../store/database';
import { heldRows } from '../store/put-records';

const ROWS_AT_ONCE = 2_000;
const MOST_CARD_HITS = 20;

export interface Search {
  query: string;
  filters: ReadingFilters;
  limit: number;
}

export interface Found {
  search: Search;
  total: number;
  readings: Reading[];
  /** By reading id: the words around the match. */
  passages: Record<string, string | undefined>;
  cards: { card: CardId; passage: string }[];
  spreads: string[];
}

/** Searches a journal. Each search first indexes whatever has changed since the last. */
export function createSearcher(db: JournalDatabase): (search: Search) => Promise<Found> {
  const index = createJournalIndex();
  let indexed = 0;

  async function catchUp(): Promise<void> {
    for (;;) {
      const rows = await db.records.where('changed').above(indexed).limit(ROWS_AT_ONCE).toArray();
      for (const { record } of rows) index.update(record);
      indexed = rows.at(-1)?.changed ?? indexed;
      if (rows.length < ROWS_AT_ONCE) return;
    }
  }

  return (search) =>
    db.reconnecting(async () => {
      await catchUp();
      const hits = index.find(search.query, search.filters);
      const readings = hits.readings.slice(0, search.limit);
      const cards = hits.cards.slice(0, MOST_CARD_HITS);
      const keys = readings.map(({ id }) => recordKey(readingRef(id)));
      const rows = await heldRows(db, [
        ...new Set([...keys, ...[...readings, ...cards].map(({ source }) => source)]),
      ]);
      const terms = termsOf(search.query);
      const passage = (source: string): string | undefined => {
        const record = rows.get(source)?.record;
        return record && passageWith(writingIn(record), terms);
      };
      return {
        search,
        total: hits.readings.length,
        readings: keys.flatMap((key) => readReading(rows.get(key)?.record) ?? []),
        passages: Object.fromEntries(readings.map(({ id, source }) => [id, passage(source)])),
        cards: cards.map(({ card, source }) => ({ card, passage: passage(source) ?? '' })),
        spreads: index.spreads(),
      };
    });
}

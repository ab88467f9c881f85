import MiniSearch from 'minisearch';
import type { CalendarDate } from '../calendar';
import type { CardId } from '../cards/card';
import { factsOf, isCardId } from '../cards/deck';
import { parentReading } from '../journal/chat';
import { historyOrder, isInHistory, readingTitle, readReading } from '../readings/reading';
import { compareText } from '../records/canonical-json';
import { isLive, recordKey, valueOf } from '../records/record';
import type { JournalRecord } from '../records/record';
import { wordsIn } from '../records/text';
import { FREE_INTERPRETATION } from '../study/modes';
import type { ReadingFilters } from './reading-filters';
import { termsOf } from './words';

/** A reading that matches, and the key of the record whose words did: its own, or a chat entry's. */
export interface ReadingHit {
  id: string;
  source: string;
}

/** A note or a study answer that matches. */
export interface CardHit {
  card: CardId;
  source: string;
}

export interface JournalIndex {
  update(record: JournalRecord): void;
  /** Readings come newest first. */
  find(query: string, filters: ReadingFilters): { readings: ReadingHit[]; cards: CardHit[] };
  /** The titles of the spreads in use. */
  spreads(): string[];
}

interface Summary {
  id: string;
  order: string;
  date: CalendarDate;
  spread: string;
  cards: CardId[];
  deck: string | null;
  tags: string[];
}

/** What the user wrote in a record of any kind. The Oracle's words are not theirs. */
export function writingIn(record: JournalRecord): string[] {
  const values = ['name', 'read_for', 'user_message'];
  if (valueOf<string>(record, 'mode', '') === FREE_INTERPRETATION) values.push('user_response');
  return [...wordsIn(record), ...values.map((name) => String(valueOf(record, name, '')))].filter(Boolean);
}

function passes(reading: Summary, { card, spread, deck, tags, from, to }: ReadingFilters): boolean {
  return (
    (!card || reading.cards.includes(card)) &&
    (!spread || reading.spread === spread) &&
    (!deck || reading.deck === deck) &&
    (tags.length === 0 || reading.tags.some((id) => tags.includes(id))) &&
    (!from || reading.date >= from) &&
    (!to || reading.date <= to)
  );
}

export function createJournalIndex(): JournalIndex {
  const words = new MiniSearch<{ id: string; text: string }>({
    fields: ['text'],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { prefix: true, combineWith: 'AND' },
  });
  const summaries = new Map<string, Summary>();
  /** For a chat entry, its reading; for a note or a study answer, its card. */
  const subjects = new Map<string, { reading: string } | { card: CardId }>();
  let newestFirst: Summary[] | null = null;

  /** Notes what a record is about, and gives the further words that it is found by. */
  function describe(record: JournalRecord): string[] {
    const parent = parentReading(record);
    const card = record.kind === 'note' ? record.id : valueOf(record, 'card_id', '');
    if (parent) subjects.set(recordKey(record), { reading: parent });
    else if (isCardId(card)) subjects.set(recordKey(record), { card });
    if (record.kind !== 'reading') return [];

    const reading = readReading(record);
    newestFirst = null;
    summaries.delete(record.id);
    if (!reading || !isInHistory(reading)) return [];
    const { id, date, deck, tag_ids: tags } = reading;
    const cards = reading.cards.map(({ card }) => card).filter(isCardId);
    const spread = readingTitle(reading);
    summaries.set(id, { id, order: historyOrder(reading), date, spread, cards, deck, tags });
    return [spread, ...cards.map((card) => factsOf(card).name)];
  }

  function update(record: JournalRecord): void {
    const id = recordKey(record);
    if (words.has(id)) words.discard(id);
    const text = [...describe(record), ...writingIn(record)].join(' ');
    if (text && isLive(record)) words.add({ id, text });
  }

  function find(query: string, filters: ReadingFilters): ReturnType<JournalIndex['find']> {
    newestFirst ??= [...summaries.values()].sort((a, b) => compareText(b.order, a.order));
    const filtered = newestFirst.filter((reading) => passes(reading, filters));
    if (!query.trim())
      return { readings: filtered.map(({ id }) => ({ id, source: `reading/${id}` })), cards: [] };

    const matched = new Set<string>(words.search(query).map(({ id }) => id));
    const byChat = new Map<string, string>();
    const cards: CardHit[] = [];
    for (const source of matched) {
      const subject = subjects.get(source);
      if (subject && 'card' in subject) cards.push({ card: subject.card, source });
      else if (subject) byChat.set(subject.reading, source);
    }
    const readings = filtered.flatMap(({ id, deck, tags }) => {
      const own = `reading/${id}`;
      const matches =
        matched.has(own) || matched.has(`deck/${deck}`) || tags.some((tag) => matched.has(`tag/${tag}`));
      const source = matches ? own : byChat.get(id);
      return source ? { id, source } : [];
    });
    return { readings, cards };
  }

  return {
    update,
    find,
    spreads: () => [...new Set([...summaries.values()].map(({ spread }) => spread))].sort(),
  };
}

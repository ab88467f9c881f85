import type { CardId, Grimoire } from '../cards/card';
import type { DrawnCard } from '../readings/spread';

export interface ReaderInput {
  cards: DrawnCard[];
  intention: string;
  /** The reading's id. */
  seed: string;
  /** Regenerate raises it, for a different reading of the same cards. */
  variant: number;
  /** When false, signs and planets are never mentioned. */
  astrology: boolean;
}

/** What can be said of a card one way up. Each piece has a fixed grammar, so that any phrase can hold it. */
export interface Side {
  /** 1 is bright, 0 mixed, -1 hard. */
  tone: number;
  /** Noun phrases with no "you" in them, since they may describe someone else. */
  theme: string;
  gift: string;
  snag: string;
  /** A noun phrase: "it points towards …". */
  ahead: string;
  /** Clauses: "it suggests that …". */
  past: string;
  now: string;
  love: string;
  work: string;
  people: string;
  /** Imperatives: "it asks you to …". */
  advice: string;
  step: string;
  /** Whole sentences. */
  picture: string;
  question: string;
}

export interface Lore {
  cards: Record<CardId, { upright: Side; reversed: Side }>;
  /** Ways of saying one thing, by name. `pen.ts` explains the slots. */
  phrases: Record<string, string[]>;
}

export interface ReaderTexts {
  grimoire: Grimoire;
  lore: Lore;
}

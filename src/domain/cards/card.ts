import type { ZodiacSign } from './zodiac';

/** A slug such as `the-fool` or `ace-of-cups`. */
export type CardId = string;

export const SUITS = ['cups', 'pentacles', 'swords', 'wands'] as const;
export type Suit = (typeof SUITS)[number];

export const ELEMENTS = ['fire', 'water', 'earth', 'air'] as const;
export type Element = (typeof ELEMENTS)[number];

/** What tradition says of a card. Small, and always at hand. */
export interface CardFacts {
  id: CardId;
  name: string;
  arcana_type: 'major' | 'minor';
  suit: Suit | null;
  /** 0 to 21 for a trump; 1 to 14 in a suit, where 11 to 14 are page, knight, queen and king. */
  number: number;
  element: Element;
  zodiac_signs: ZodiacSign[];
  planetary_association: string | null;
}

/** What we say of a card. The app fetches it as data, to keep it out of the launch script. */
export interface CardText {
  description: string;
  upright_meaning: string;
  inverted_meaning: string;
  keywords: string[];
  reversed_keywords: string[];
  reflection_prompt: string;
  action_suggestion: string;
  love: string;
  work: string;
  inner_life: string;
}

export interface Card extends CardFacts, CardText {
  numerology: string[];
}

export type Grimoire = ReadonlyMap<CardId, Card>;

export function meaningOf(card: CardText, reversed: boolean): string {
  return reversed ? card.inverted_meaning : card.upright_meaning;
}

export function keywordsOf(card: CardText, reversed: boolean): string[] {
  return reversed ? card.reversed_keywords : card.keywords;
}

import type { Card, CardId, CardText, Grimoire } from './card';
import { DECK } from './deck';

const NUMEROLOGY: Record<number, string[]> = {
  1: ['beginning', 'seed', 'potential'],
  2: ['pairing', 'choice', 'balance'],
  3: ['growth', 'expression', 'company'],
  4: ['structure', 'rest', 'stability'],
  5: ['upset', 'friction', 'change'],
  6: ['harmony', 'exchange', 'recovery'],
  7: ['testing', 'assessment', 'faith'],
  8: ['movement', 'effort', 'mastery'],
  9: ['ripeness', 'intensity', 'solitude'],
  10: ['completion', 'fullness', 'turning point'],
};

/** Joins the facts of each card to its words, which come as one file for the trumps and one for each suit. */
export function assembleGrimoire(files: Record<CardId, CardText>[]): Grimoire {
  const texts = new Map(files.flatMap((file) => Object.entries(file)));
  return new Map(
    DECK.map((facts): [CardId, Card] => {
      const text = texts.get(facts.id);
      if (!text) throw new Error(`The grimoire has no text for ${facts.id}`);
      return [facts.id, { ...facts, ...text, numerology: (facts.suit && NUMEROLOGY[facts.number]) || [] }];
    }),
  );
}

export function cardIn(grimoire: Grimoire, id: CardId): Card {
  const card = grimoire.get(id);
  if (!card) throw new Error(`Card (id: ${id}) not found`);
  return card;
}

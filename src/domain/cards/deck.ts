import type { CardFacts, CardId } from './card';
import facts from './facts.json';

/**
 * The 78 cards. The daily card is an index into this list, so its order must never change.
 * JSON imports widen to `string`; the grimoire's test checks the values.
 */
export const DECK = facts as readonly CardFacts[];

const byId = new Map(DECK.map((card) => [card.id, card]));

export function isCardId(id: string): boolean {
  return byId.has(id);
}

export function factsOf(id: CardId): CardFacts {
  const card = byId.get(id);
  if (!card) throw new Error(`Card (id: ${id}) not found`);
  return card;
}

export function drawnName(id: CardId, reversed: boolean): string {
  return `${factsOf(id).name}${reversed ? ' (Reversed)' : ''}`;
}

export function arcanaLabel(card: CardFacts): string {
  return card.arcana_type === 'major' ? 'Major Arcana' : 'Minor Arcana';
}

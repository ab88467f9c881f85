import type { CardId } from '#domain/cards/card';
import { drawCards } from '#domain/readings/draw';

export function randomCard(unlike?: CardId): CardId {
  const [draw] = drawCards(1, { reversals: false, without: unlike ? [unlike] : [] });
  if (!draw) throw new Error('The deck is empty');
  return draw.card;
}

import { isCardId } from '../cards/deck';
import { spreadCards } from './clarifier';
import type { Reading } from './reading';
import { THREE_CARD_POSITIONS } from './spread';

/** Why a stored reading cannot be shown. Another program or a later release may have written it. */
export function readingFault({ type, cards }: Reading): string | null {
  const known = cards.every(({ card }) => isCardId(card));
  switch (type) {
    case 'daily':
      return known ? null : 'No daily card found in reading';
    case 'three_card':
      return known && spreadCards(cards).length >= THREE_CARD_POSITIONS.length
        ? null
        : 'Incomplete three-card reading data';
    case 'spread':
      return known ? null : 'This reading holds a card that this version of Lantern does not know';
    default:
      return `Unknown reading type: ${type}`;
  }
}

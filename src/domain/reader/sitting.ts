import { createPen } from './pen';
import type { Pen } from './pen';
import type { ReaderInput, ReaderTexts } from './reader-input';
import { layTable } from './seat';
import type { Seat, Table } from './seat';
import { cautionFor, topicOf } from './topic';
import type { Caution, Topic } from './topic';

/** All that one reading or one reply is written from. */
export interface Sitting extends Table, ReaderTexts {
  pen: Pen;
  topic: Topic;
  caution: Caution | undefined;
  variant: number;
  astrology: boolean;
}

export function beginSitting(input: ReaderInput, texts: ReaderTexts, heard = ''): Sitting {
  const variant = Math.abs(Math.trunc(input.variant)) || 0;
  return {
    ...texts,
    ...layTable(input.cards, texts.lore),
    pen: createPen(texts.lore, input.seed, variant, heard),
    topic: topicOf(input.intention),
    caution: cautionFor(input.intention),
    variant,
    astrology: input.astrology,
  };
}

const GRAVE_CARDS = ['death', 'the-tower', 'ten-of-swords', 'three-of-swords', 'four-of-swords'];

export function isGrave(seat: Seat): boolean {
  return GRAVE_CARDS.includes(seat.facts.id);
}

/** Illness and bereavement, where "an ending" would be heard as a prognosis and brisk advice would jar. */
export function isTender({ topic }: Sitting): boolean {
  return topic === 'health' || topic === 'grief';
}

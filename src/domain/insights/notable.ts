import { ELEMENTS, SUITS } from '../cards/card';
import { DECK } from '../cards/deck';
import { tailBound } from './chance';
import type { Trials } from './chance';
import { PERIODS } from './periods';

/** The share of journals of pure chance that may be shown any pattern, in any period. */
const FALSE_ALARMS = 0.05;

export const FEWEST_CARDS = 20;
export const FEWEST_REPEATS = 3;

/** The tests of one period. Each family has an equal part of the false alarms, shared among its tests. */
const TESTS = {
  cards: DECK.length,
  pairs: (DECK.length * (DECK.length - 1)) / 2,
  // Each suit, each element, the majors and the reversals: too many, and too few.
  shares: 2 * (SUITS.length + ELEMENTS.length + 2),
};

export interface Measure {
  seen: number;
  expected: number;
  notable: boolean;
}

export function beyondChance(family: keyof typeof TESTS, trials: readonly Trials[], seen: number): boolean {
  return tailBound(trials, seen) <= FALSE_ALARMS / PERIODS.length / Object.keys(TESTS).length / TESTS[family];
}

import chat from './lore/chat.json';
import cups from './lore/cups.json';
import majors from './lore/majors.json';
import pairs from './lore/pairs.json';
import patterns from './lore/patterns.json';
import pentacles from './lore/pentacles.json';
import positions from './lore/positions.json';
import swords from './lore/swords.json';
import topics from './lore/topics.json';
import wands from './lore/wands.json';
import type { Lore } from './reader-input';

/** Large: the app must load this module lazily, to keep it out of the launch script. */
export const LORE: Lore = {
  cards: { ...majors, ...cups, ...pentacles, ...swords, ...wands },
  phrases: { ...positions, ...patterns, ...pairs, ...topics, ...chat },
};

import type { Profile } from './profile';

export const INTENTION_TOPICS = [
  'Love',
  'Romance',
  'Friendship',
  'Career',
  'Family',
  'Pets',
  'Indecision',
  'Blocks',
  'Worry',
  'Anxiety',
  'Fear',
];

export const FIRST_INTENTION = 'First reading - welcoming journey';

/** What brought someone to the cards: topics from our list, and their own words. */
export interface Intentions {
  topics: string[];
  text: string;
}

export function readIntentions({ initial_intentions }: Profile): Intentions {
  const items = [initial_intentions ?? []].flat();
  return {
    topics: items.filter((item) => INTENTION_TOPICS.includes(item)),
    text: items.filter((item) => !INTENTION_TOPICS.includes(item)).join('\n'),
  };
}

export function storedIntentions({ topics, text }: Intentions): string[] {
  return [...topics, text.trim()].filter(Boolean);
}

import type { Profile } from '../journal/profile';
import type { ReaderInput } from '../reader/reader-input';
import { drawSignature } from '../readings/reading';
import type { Reading } from '../readings/reading';
import type { DrawnCard } from '../readings/spread';

/** All that either voice is told of a reading. */
export function subjectOf(reading: Reading, profile: Profile): ReaderInput {
  return {
    cards: reading.cards,
    intention: reading.intention.text,
    seed: reading.id,
    variant: reading.reader_variant,
    astrology: profile.astrology_enabled,
  };
}

/** The same for a viewer, who has the cards alone. The seed differs, so the words are not the owner's. */
export function sharedSubject(id: string, cards: DrawnCard[], viewer?: Profile): ReaderInput {
  return {
    cards,
    intention: '',
    seed: `shared:${id}`,
    variant: 0,
    astrology: viewer?.astrology_enabled ?? true,
  };
}

/** The AI's interpretation, while the cards are still those that it was written for. */
export function aiTextOf({ ai_interpretation: written, cards }: Reading): string | null {
  return written?.cards === drawSignature(cards) ? written.text : null;
}

/** The id of a request for the AI that has no answer in the record. */
export function openRequestOf({ ai_requested, ai_interpretation }: Reading): string | null {
  return ai_requested === ai_interpretation?.request ? null : ai_requested;
}

import { useState } from 'react';
import { readIntentions, storedIntentions } from '#domain/journal/intentions';
import type { Intentions } from '#domain/journal/intentions';
import type { Profile } from '#domain/journal/profile';
import { addOwnDeck } from '#local/journal/own-decks';
import { updateProfile, useProfile } from '#local/journal/profile';
import type { Signs } from '#parts/account/SignFields';
import { useKeptText } from '#parts/writing/use-stored-draft';
import type { Practice } from './PracticeFields';

type Answers = Intentions & Signs & Practice;

interface Answering {
  answers: Answers;
  change(change: Partial<Answers>): void;
  save(): Promise<void>;
}

function dailyDraw({ hasDeck, dailyFromDeck }: Practice, { daily_draw }: Profile): Profile['daily_draw'] {
  if (hasDeck && dailyFromDeck) return 'own_deck';
  return daily_draw === 'own_deck' ? 'automatic' : daily_draw;
}

/** The answers start from the profile, so that a second visit undoes nothing. Typed ones outlive a reload. */
export function useAnswers(): Answering {
  const profile = useProfile();
  const [changed, setChanged] = useState<Partial<Answers>>({});
  const [keptText, keepText] = useKeptText('onboarding:intentions');
  const [keptDeckName, keepDeckName] = useKeptText('onboarding:deck');

  const saved = readIntentions(profile);
  const dailyFromDeck = profile.daily_draw === 'own_deck';
  const answers: Answers = {
    topics: saved.topics,
    text: keptText || saved.text,
    sun_sign: profile.sun_sign,
    moon_sign: profile.moon_sign,
    rising_sign: profile.rising_sign,
    reversals: profile.reversals_enabled,
    hasDeck: dailyFromDeck || keptDeckName !== '',
    deckName: keptDeckName,
    dailyFromDeck,
    ...changed,
  };

  return {
    answers,
    change(change) {
      if (change.text !== undefined) keepText(change.text);
      if (change.deckName !== undefined) keepDeckName(change.deckName);
      // Emptying a kept name must not fold its own field away.
      setChanged({ ...changed, ...(change.deckName === '' && { hasDeck: true }), ...change });
    },
    async save() {
      const { sun_sign, moon_sign, rising_sign, hasDeck, deckName } = answers;
      if (hasDeck && deckName.trim()) await addOwnDeck(deckName);
      await updateProfile({
        initial_intentions: storedIntentions(answers),
        sun_sign,
        moon_sign,
        rising_sign,
        reversals_enabled: answers.reversals,
        daily_draw: dailyDraw(answers, profile),
        onboarding_completed: true,
      });
      keepText('');
      keepDeckName('');
    },
  };
}

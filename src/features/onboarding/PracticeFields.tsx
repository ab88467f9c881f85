import type { ReactNode } from 'react';
import { LIMITS } from '#domain/limits';
import { lengthProblem } from '#parts/writing/length-problem';
import { TextInput } from '#ui/Field';
import { Panel } from '#ui/Layout';
import { Switch } from '#ui/Switch';

/** How someone likes to read. */
export interface Practice {
  reversals: boolean;
  hasDeck: boolean;
  deckName: string;
  dailyFromDeck: boolean;
}

export function practiceProblem({ hasDeck, deckName }: Practice): string | null {
  return hasDeck ? lengthProblem(deckName.trim(), LIMITS.nameCharacters) : null;
}

export function PracticeFields({
  practice,
  onChange,
}: {
  practice: Practice;
  onChange: (change: Partial<Practice>) => void;
}): ReactNode {
  return (
    <Panel title="How you read">
      <Switch
        label="Reversals"
        hint="Let cards come up upside down, with a meaning of their own."
        checked={practice.reversals}
        onChange={(reversals) => onChange({ reversals })}
      />
      <Switch
        label="I have a deck of my own"
        checked={practice.hasDeck}
        onChange={(hasDeck) => onChange({ hasDeck })}
      />
      {practice.hasDeck && (
        <>
          <TextInput
            label="Deck name (optional)"
            autoComplete="off"
            value={practice.deckName}
            problem={practiceProblem(practice)}
            onChange={(deckName) => onChange({ deckName })}
          />
          <Switch
            label="Draw my daily card from it"
            hint="The day's card waits until you have drawn."
            checked={practice.dailyFromDeck}
            onChange={(dailyFromDeck) => onChange({ dailyFromDeck })}
          />
        </>
      )}
    </Panel>
  );
}

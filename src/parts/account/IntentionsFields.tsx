import type { ReactNode } from 'react';
import { INTENTION_TOPICS } from '#domain/journal/intentions';
import type { Intentions } from '#domain/journal/intentions';
import { ChipGroup, toggled } from '#ui/Chip';
import { TextArea } from '#ui/Field';
import { optionsOf } from '#ui/format';
import { intentionProblem } from '../reading/IntentionField';

export function IntentionsFields({
  topics,
  text,
  onChange,
}: Intentions & { onChange: (intentions: Intentions) => void }): ReactNode {
  return (
    <>
      <ChipGroup
        label="Topics"
        options={optionsOf(INTENTION_TOPICS)}
        chosen={topics}
        onPress={(topic) => onChange({ text, topics: toggled(topics, topic) })}
      />
      <TextArea
        label="In your own words"
        rows={3}
        value={text}
        problem={intentionProblem(text)}
        onChange={(text) => onChange({ topics, text })}
      />
    </>
  );
}

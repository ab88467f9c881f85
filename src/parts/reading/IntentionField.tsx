import type { KeyboardEvent, ReactNode } from 'react';
import { LIMITS } from '#domain/limits';
import { TextArea } from '#ui/Field';
import { lengthProblem } from '../writing/length-problem';

export function intentionProblem(intention: string): string | null {
  return lengthProblem(intention.trim(), LIMITS.intentionCharacters);
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Keep its value with `useKeptText`, so that it outlives a reload. */
export function IntentionField({
  value,
  onChange,
}: {
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <TextArea
      label="Intention (optional)"
      placeholder="What is on your mind?"
      rows={2}
      value={value}
      problem={intentionProblem(value)}
      onChange={onChange}
      onKeyDown={submitOnEnter}
    />
  );
}

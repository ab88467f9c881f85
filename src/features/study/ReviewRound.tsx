import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Question } from '#domain/study/question';
import { Button } from '#ui/Button';
import { Row, Stack } from '#ui/Layout';
import { ProgressBar } from '#ui/Notice';
import { Text } from '#ui/Text';
import { QuestionView } from './QuestionView';

interface ReviewRoundProps {
  questions: readonly Question[];
  /** A question that was missed, with new options. */
  askAgain: (question: Question) => Question;
  onEnd: (finished: boolean) => void;
}

/** A card that is missed goes to the back, until each has been answered rightly. */
export function ReviewRound({ questions, askAgain, onEnd }: ReviewRoundProps): ReactNode {
  const [{ left, turn }, setRound] = useState({ left: questions, turn: 0 });
  const [question, ...rest] = left;
  if (!question) return null;
  const done = questions.length - left.length;
  return (
    <Stack gap="md">
      <div>
        <Row justify="between">
          <Text size="sm" tone="muted">
            {done} of {questions.length} done
          </Text>
          <Button variant="inline" onClick={() => onEnd(false)}>
            Stop for now
          </Button>
        </Row>
        <ProgressBar label="Review" percent={(100 * done) / questions.length} />
      </div>
      <QuestionView
        key={turn}
        question={question}
        inReview
        takeFocus
        onNext={(right) => {
          if (right && rest.length === 0) onEnd(true);
          else setRound({ left: right ? rest : [...rest, askAgain(question)], turn: turn + 1 });
        }}
      />
    </Stack>
  );
}

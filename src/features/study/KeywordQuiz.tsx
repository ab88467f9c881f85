import { useState } from 'react';
import type { ReactNode } from 'react';
import { askAbout } from '#domain/study/question';
import type { QuestionSource } from '#domain/study/question';
import { QuestionView } from './QuestionView';
import { randomCard } from './random-card';

export function KeywordQuiz({ source }: { source: QuestionSource }): ReactNode {
  const [first] = useState(() => askAbout(randomCard(), 'keyword-quiz', source));
  const [question, setQuestion] = useState(first);
  return (
    <QuestionView
      key={question.card}
      question={question}
      takeFocus={question !== first}
      onNext={() => setQuestion(askAbout(randomCard(question.card), 'keyword-quiz', source))}
    />
  );
}

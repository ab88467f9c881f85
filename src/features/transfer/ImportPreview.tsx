import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Preview } from '#local/transfer/preview-import';
import { Button } from '#ui/Button';
import { Row } from '#ui/Layout';
import { Notice } from '#ui/Notice';
import { PreviewDetails } from './PreviewDetails';
import { PreviewSummary } from './PreviewSummary';
import { Progress } from './Progress';
import { Questions } from './Questions';
import { usePreview } from './use-preview';
import type { Answers } from './use-preview';

const FIRST_ANSWERS: Answers = { other_columns: 'notes' };

export function ImportPreview({
  file,
  onImport,
}: {
  file: File;
  onImport: (preview: Preview, withOldTexts: boolean) => void;
}): ReactNode {
  const [answers, setAnswers] = useState(FIRST_ANSWERS);
  const { preview, error, progress } = usePreview(file, answers);
  const questions = preview?.contents.questions ?? [];
  const answered = Object.keys(answers).length > Object.keys(FIRST_ANSWERS).length;

  return (
    <>
      <Notice tone="danger">{error}</Notice>
      {questions.length > 0 && (
        <Questions questions={questions} onAnswer={(given) => setAnswers({ ...answers, ...given })} />
      )}
      {preview && questions.length === 0 && (
        <PreviewSummary
          preview={preview}
          busy={progress !== null || error !== null}
          keepsColumns={answers.other_columns === 'notes'}
          onKeepColumns={(keeps) => setAnswers({ ...answers, other_columns: keeps ? 'notes' : 'ignore' })}
          onImport={(withOldTexts) => onImport(preview, withOldTexts)}
        />
      )}
      {progress !== null && <Progress label="Reading the file" share={progress} />}
      {answered && progress === null && (
        <Row>
          <Button variant="inline" onClick={() => setAnswers(FIRST_ANSWERS)}>
            Change my answers
          </Button>
        </Row>
      )}
      {preview && questions.length === 0 && <PreviewDetails {...preview} />}
    </>
  );
}

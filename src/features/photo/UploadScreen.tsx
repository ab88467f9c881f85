import { ImageOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router-dom';
import { journal } from '#local/journal/current';
import { useChosenSpread } from '#local/journal/spreads';
import { ButtonLink } from '#ui/Button';
import { EmptyState } from '#ui/Notice';
import { AnalysisStep } from './AnalysisStep';
import { ImageStep } from './ImageStep';
import { EarlyIntentionStep, IntentionStep } from './IntentionStep';
import { reviewFor } from './review';
import { loadStaged } from './staged-photo';
import type { Staged } from './staged-photo';
import { stepPath, STEPS } from './steps';

/** Read once for each address: a step keeps its own changes, and the photo is too large to read on each. */
function useStaged(): Staged | null | undefined {
  const [staged, setStaged] = useState<Staged | null>();
  useEffect(() => void loadStaged(journal()).then(setStaged, () => setStaged(null)), []);
  return staged;
}

function Step({ step, query }: { step: string | undefined; query: URLSearchParams }): ReactNode {
  const spread = useChosenSpread();
  const staged = useStaged();
  if (!spread || staged === undefined) return null;
  if (step !== 'analysis' && step !== 'intention')
    return <ImageStep spread={spread} unfinished={staged?.photo} />;

  const imageId = query.get('imageId');
  if (step === 'intention' && !imageId) return <EarlyIntentionStep />;
  if (staged?.photo.id !== imageId) {
    return (
      <EmptyState icon={ImageOff} title="No photo selected" text="Begin with a photo of your cards.">
        <ButtonLink variant="primary" replace to={stepPath('image', query)}>
          Choose a photo
        </ButtonLink>
      </EmptyState>
    );
  }
  const { photo, review } = staged;
  if (step === 'analysis') return <AnalysisStep photo={photo} spread={spread} stored={review} />;
  if (!review) return <Navigate replace to={stepPath('analysis', query, photo.id)} />;
  return <IntentionStep photo={photo} spread={spread} review={reviewFor(review, photo, spread.positions)} />;
}

export function UploadScreen(): ReactNode {
  const { step } = useParams();
  const [query] = useSearchParams();
  const asked = !step && STEPS.find((name) => name === query.get('step'));
  if (asked) return <Navigate replace to={stepPath(asked, query, query.get('imageId') ?? undefined)} />;
  return <Step key={query.get('imageId')} step={step} query={query} />;
}

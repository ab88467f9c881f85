import type { ReactNode } from 'react';
import type { Progress } from '#local/oracle/follow-request';
import { Notice } from '#ui/Notice';
import { Channeling } from './Channeling';

export function AiProgress({ progress }: { progress: Progress }): ReactNode {
  switch (progress.step) {
    case 'channeling':
      return <Channeling />;
    case 'unsent':
      return <Notice>The AI will add its reading once this one has synced.</Notice>;
    case 'late':
      return (
        <Notice>
          Interpretation generation timed out. If the AI finishes, its reading will appear here.
        </Notice>
      );
    case 'failed':
      return <Notice tone="danger">Failed to generate interpretation. {progress.reason}</Notice>;
    case 'idle':
      return null;
  }
}

import { ChevronLeft, CloudMoon } from 'lucide-react';
import { Suspense } from 'react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useReading } from '#local/journal/readings';
import { useChat } from '#local/oracle/chat';
import { ButtonLink, IconButton } from '#ui/Button';
import { FailureBoundary } from '#ui/Failure';
import { EmptyState } from '#ui/Notice';
import { Heading } from '#ui/Text';
import { useBack } from '#ui/use-back';
import { Waiting } from '#ui/Waiting';
import * as css from './ChatScreen.css';
import { ReadingChat } from './ReadingChat';

function Chat({ readingId }: { readingId: string }): ReactNode {
  const reading = useReading(readingId);
  const history = useChat(readingId);
  if (reading === undefined || !history) return <Waiting />;
  if (reading && !reading.deleted) return <ReadingChat reading={reading} history={history} />;
  return (
    <EmptyState icon={CloudMoon} title="Reading not found" text="It is not in the journal on this device.">
      <ButtonLink to="/readings">Your readings</ButtonLink>
    </EmptyState>
  );
}

export function ChatScreen(): ReactNode {
  const { readingId = '' } = useParams();
  const back = useBack(`/readings/${encodeURIComponent(readingId)}`);
  return (
    <div className={css.screen}>
      <div className={css.top}>
        <IconButton icon={ChevronLeft} label="Back" className={css.back} onClick={back} />
        <Heading level={1} size="lg">
          The Oracle
        </Heading>
      </div>
      <FailureBoundary>
        <Suspense fallback={<Waiting />}>
          <Chat key={readingId} readingId={readingId} />
        </Suspense>
      </FailureBoundary>
    </div>
  );
}

import { Suspense, useRef } from 'react';
import type { ReactNode } from 'react';
import type { ChatEntry } from '#domain/journal/chat';
import { Button } from '#ui/Button';
import { Chip } from '#ui/Chip';
import { Row, Stack, Unseen } from '#ui/Layout';
import { Notice } from '#ui/Notice';
import { Text, Written } from '#ui/Text';
import { Channeling } from './Channeling';
import * as css from './Chat.css';
import { Prose } from './Prose';
import type { Conversation } from './use-conversation';
import { VoiceBadge } from './VoiceBadge';

function Exchange({ entry, answering }: { entry: ChatEntry; answering?: boolean }): ReactNode {
  return (
    <Stack gap="md" aria-busy={answering}>
      <div className={css.asked}>
        <Unseen>You asked:</Unseen>
        <Written>{entry.user_message}</Written>
      </div>
      <Stack gap="sm" className={css.answered}>
        <Row>
          <VoiceBadge voice={entry.source} />
        </Row>
        <Suspense fallback={<Channeling />}>
          {answering && !entry.ai_response ? <Channeling /> : <Prose text={entry.ai_response} />}
        </Suspense>
      </Stack>
    </Stack>
  );
}

/** What has been said, or before that, some questions to begin with. */
export function Transcript({ conversation }: { conversation: Conversation }): ReactNode {
  const { entries, answering, failure, suggestions, canSend, send, sendSuggestion } = conversation;
  const brokenOff = failure?.entry.ai_response ? failure.entry : null;
  const frame = useRef<HTMLDivElement>(null);

  function ask(question: string): void {
    // The suggestions are about to go. The message field would raise a phone's keyboard over the reply.
    frame.current?.focus({ preventScroll: true });
    sendSuggestion(question);
  }

  return (
    <Stack gap="md">
      <div ref={frame} tabIndex={-1} role="log" aria-label="Chat">
        <Stack>
          {entries.map(
            (entry) =>
              entry.id !== brokenOff?.id && (
                <Exchange key={entry.id} entry={entry} answering={entry.id === answering} />
              ),
          )}
          {brokenOff && <Exchange entry={brokenOff} />}
        </Stack>
      </div>
      {failure && (
        <Notice tone="danger">
          <Text size="sm">{failure.reason} Your message is still below, to send again.</Text>
          {failure.entry.source === 'ai' && canSend && (
            <Button variant="inline" onClick={() => send('built-in')}>
              Ask the built-in reader instead
            </Button>
          )}
        </Notice>
      )}
      {suggestions.length > 0 && (
        <Row role="group" aria-label="Suggested questions" justify="center">
          {suggestions.map((question) => (
            <Chip key={question} onClick={() => ask(question)}>
              {question}
            </Chip>
          ))}
        </Row>
      )}
    </Stack>
  );
}

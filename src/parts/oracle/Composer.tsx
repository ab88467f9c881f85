import { ArrowUp, Square } from 'lucide-react';
import type { FormEvent, KeyboardEvent, ReactNode } from 'react';
import { Button } from '#ui/Button';
import { TextArea } from '#ui/Field';
import { Stack } from '#ui/Layout';
import { Text } from '#ui/Text';
import * as css from './Chat.css';
import type { Conversation } from './use-conversation';

export function Composer({ conversation }: { conversation: Conversation }): ReactNode {
  const { text, problem, answering, canSend, type, send, stop } = conversation;

  function submit(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    send();
  }

  return (
    <Stack as="form" gap="xs" onSubmit={submit}>
      {problem && (
        <Text role="alert" size="sm" tone="danger">
          {problem}
        </Text>
      )}
      <div className={css.composer}>
        <div className={css.typing}>
          <TextArea
            label="Message"
            hideLabel
            placeholder="Ask a question"
            rows={1}
            enterKeyHint="send"
            value={text}
            onChange={type}
            onKeyDown={(event) =>
              event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing && submit(event)
            }
          />
        </div>
        <Button
          variant={answering ? 'secondary' : 'primary'}
          icon={answering ? Square : ArrowUp}
          aria-label={answering ? 'Stop' : 'Send'}
          className={css.send}
          disabled={!answering && !canSend}
          // Taking the focus would close a phone's keyboard, and move the button from under the finger.
          onMouseDown={(event) => event.preventDefault()}
          onClick={answering ? stop : submit}
        />
      </div>
    </Stack>
  );
}

import { useRef, useState } from 'react';
import type { ChatEntry } from '#domain/journal/chat';
import { LIMITS } from '#domain/limits';
import { randomId } from '#domain/random';
import type { ReaderInput } from '#domain/reader/reader-input';
import { useAiStanding } from '#local/oracle/ai-standing';
import { useReader } from '#local/oracle/use-reader';
import { OfflineError } from '#local/session/errors';
import { messageOf } from '#ui/use-action';
import { lengthProblem } from '../writing/length-problem';
import { useOpenEditor } from '../writing/open-editors';

export interface Talk {
  subject: ReaderInput;
  history: ChatEntry[];
  /** What is typed, and how to change it. */
  draft: [string, (text: string) => void];
  /** The streaming route, and what it takes beside the message. */
  path: string;
  bodyFor(entry: ChatEntry): object;
  keep(entry: ChatEntry): unknown;
}

export interface Conversation {
  entries: ChatEntry[];
  /** The id of the entry that is being answered. */
  answering: string | null;
  /** The message that got no whole answer is back in `text`. */
  failure: { reason: string; entry: ChatEntry } | null;
  suggestions: string[];
  text: string;
  problem: string | null;
  canSend: boolean;
  type(text: string): void;
  send(voice?: 'built-in'): void;
  sendSuggestion(question: string): void;
  stop(): void;
}

export function useConversation({ subject, history, draft, path, bodyFor, keep }: Talk): Conversation {
  const reader = useReader();
  const aiOn = useAiStanding() === 'on';
  const [stored, store] = draft;
  // Stays after it is answered, so that the entry does not blink while `history` catches up.
  const [latest, setLatest] = useState<ChatEntry | null>(null);
  const [failure, setFailure] = useState<Conversation['failure']>(null);
  // While a message is out it stays in the draft, unseen, ahead of whatever is typed meanwhile.
  const [sending, setSending] = useState<{ message: string; meanwhile: string } | null>(null);
  const underWay = useRef<{ stop: AbortController; meanwhile: string }>(null);

  const text = sending ? sending.meanwhile : stored;
  const problem = lengthProblem(text.trim(), LIMITS.chatMessageCharacters);
  const canSend = !sending && !problem && text.trim() !== '';
  const entries = [...history.filter(({ id }) => id !== latest?.id), ...(latest ? [latest] : [])];
  useOpenEditor(stored !== '');

  function hold(message: string, meanwhile: string): void {
    if (underWay.current) underWay.current.meanwhile = meanwhile;
    setSending({ message, meanwhile });
    store(meanwhile ? `${message}\n${meanwhile}` : message);
  }

  async function answer(entry: ChatEntry, signal: AbortSignal): Promise<void> {
    function heard(ai_response: string, source: ChatEntry['source']): void {
      setLatest({ ...Object.assign(entry, { ai_response, source }) });
    }
    if (entry.source === 'ai') {
      try {
        const { streamReply } = await import('#local/oracle/stream-reply');
        return await streamReply(path, bodyFor(entry), { signal, heard });
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof OfflineError)) throw error;
      }
    }
    const earlier = entries.filter(({ id }) => id !== entry.id);
    heard(reader.reply(entry.user_message, subject, earlier), 'built-in');
  }

  async function ask(message: string, meanwhile: string, voice?: 'built-in'): Promise<void> {
    if (underWay.current) return;
    const turn = (underWay.current = { stop: new AbortController(), meanwhile });
    const forAi = aiOn && !voice && ![message, subject.intention].some(reader.callsForCare);
    const entry: ChatEntry = {
      // The server may have kept a part of the failed answer, which this one replaces.
      id: failure?.entry.user_message === message ? failure.entry.id : randomId(),
      user_message: message,
      ai_response: '',
      source: forAi ? 'ai' : 'built-in',
      created_at: new Date().toISOString(),
    };
    setFailure(null);
    setLatest({ ...entry });
    hold(message, meanwhile);
    try {
      await answer(entry, turn.stop.signal);
      if (entry.ai_response) {
        await keep(entry);
        store(turn.meanwhile);
      } else setLatest(null);
    } catch (error) {
      setLatest(null);
      setFailure({ reason: messageOf(error), entry });
    }
    underWay.current = null;
    setSending(null);
  }

  return {
    entries,
    answering: sending && latest ? latest.id : null,
    failure,
    suggestions: entries.length === 0 && !failure ? reader.suggestQuestions(subject) : [],
    text,
    problem,
    canSend,
    type: (typed) => (sending ? hold(sending.message, typed) : store(typed)),
    send: (voice) => void (canSend && ask(text.trim(), '', voice)),
    sendSuggestion: (question) => void ask(question, text),
    stop: () => underWay.current?.stop.abort(),
  };
}

import type { Grimoire } from '#domain/cards/card';
import type { Exchange } from '#domain/oracle/protocol';
import { careFor } from '#domain/reader/care';
import { interpret } from '#domain/reader/interpret';
import { LORE } from '#domain/reader/lore';
import type { ReaderInput } from '#domain/reader/reader-input';
import { reply, suggestQuestions } from '#domain/reader/reply';

export interface Reader {
  interpret(subject: ReaderInput): string;
  reply(message: string, subject: ReaderInput, history: Exchange[]): string;
  suggestQuestions(subject: ReaderInput): string[];
  /** Such words are answered here, and never sent to an AI. */
  callsForCare(words: string): boolean;
}

export function createReader(grimoire: Grimoire): Reader {
  const texts = { grimoire, lore: LORE };
  return {
    interpret: (subject) => interpret(subject, texts),
    reply: (message, subject, history) => reply(message, { ...subject, history }, texts),
    suggestQuestions,
    callsForCare: (words) => careFor(words) !== undefined,
  };
}

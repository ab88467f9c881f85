import { fieldOf, isTextField } from './record';
import type { JournalRecord, TextVersion } from './record';

/** A text field as a person meets it. */
export interface WrittenText {
  /** Oldest first, equal texts once. More than one means that two saves did not see each other. */
  versions: TextVersion[];
  /** The versions, joined. */
  text: string;
  /** What a save that started from `text` replaces. */
  base: string[];
}

export function textOf(record: JournalRecord | undefined, name: string): WrittenText {
  const field = fieldOf(record, name);
  const all = field && isTextField(field) ? field.versions : [];
  const seen = new Set(['']);
  const versions = all.filter(({ text }) => !seen.has(text) && seen.add(text));
  return { versions, text: versions.map(({ text }) => text).join('\n\n'), base: all.map(({ id }) => id) };
}

/** The names of a record's texts that stand in more than one version. */
export function dividedTexts(record: JournalRecord): string[] {
  return Object.entries(record.fields)
    .filter(([, field]) => isTextField(field) && field.versions.length > 1)
    .map(([name]) => name)
    .filter((name) => textOf(record, name).versions.length > 1);
}

/** All the words in a record, for search and for showing a record that could not be sent. */
export function wordsIn(record: JournalRecord): string[] {
  return Object.keys(record.fields).flatMap((name) => textOf(record, name).versions.map(({ text }) => text));
}

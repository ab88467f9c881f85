import type { CardId } from '../cards/card';
import type { Edit, TextSave } from '../records/edit';
import type { JournalRecord, RecordRef } from '../records/record';
import { textOf } from '../records/text';

/** A note's id is its card's, so two devices that write about one card mean the same record. */
export function noteRef(card: CardId): RecordRef {
  return { kind: 'note', id: card };
}

export function saveNote(card: CardId, save: TextSave): Edit {
  return { ...noteRef(card), texts: { text: { ...save, text: save.text.trim() } } };
}

export function ownKeywords(note: JournalRecord | undefined): string[] {
  const words = textOf(note, 'keywords').text.split(/[,;\n]/);
  return [...new Set(words.map((word) => word.trim()).filter(Boolean))];
}

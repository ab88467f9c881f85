import type { CardId } from '../cards/card';
import type { Edit, TextSave } from '../records/edit';
import type { RecordRef } from '../records/record';

/** A note's id is its card's, so two devices that write about one card mean the same record. */
export function noteRef(card: CardId): RecordRef {
  return { kind: 'note', id: card };
}

export function saveNote(card: CardId, save: TextSave): Edit {
  return { ...noteRef(card), texts: { text: { ...save, text: save.text.trim() } } };
}

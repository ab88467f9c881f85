import { LIMITS } from '#domain/limits';
import { readReading } from '#domain/readings/reading';
import { changeReading } from '#domain/readings/reading-edits';
import type { TextSave } from '#domain/records/edit';
import type { JournalRecord } from '#domain/records/record';
import { edit } from './edit';

/** One text field of one record: a note, an interpretation, a follow-up. */
export interface TextPlace {
  record: JournalRecord;
  field: string;
}

export function textLimit({ field }: TextPlace): number {
  return field === 'intention' || field === 'keywords' ? LIMITS.intentionCharacters : LIMITS.textCharacters;
}

export function saveText({ record, field }: TextPlace, save: TextSave): Promise<void> {
  const reading = readReading(record);
  const texts = { [field]: record.kind === 'note' ? { ...save, text: save.text.trim() } : save };
  return edit([reading ? changeReading(reading, { texts }) : { kind: record.kind, id: record.id, texts }]);
}

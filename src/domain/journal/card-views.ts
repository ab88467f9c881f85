import type { CardId } from '../cards/card';
import type { Edit } from '../records/edit';
import { valueOf } from '../records/record';
import type { JournalRecord, RecordRef } from '../records/record';

/** Each device counts in a record of its own, because a shared counter would lose views in a merge. */
export function cardViewsRef(device: string): RecordRef {
  return { kind: 'card_views', id: device };
}

export function countView(device: string, own: JournalRecord | undefined, card: CardId): Edit {
  return { ...cardViewsRef(device), values: { [card]: valueOf<number>(own, card, 0) + 1 } };
}

export function viewCount(records: JournalRecord[], card: CardId): number {
  return records.reduce((sum, record) => sum + valueOf<number>(record, card, 0), 0);
}

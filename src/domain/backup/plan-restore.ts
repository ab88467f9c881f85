import { countReading, freeKey, stateOf } from '../import/additions';
import type { Additions, HeldRecords } from '../import/additions';
import { importedText, importedValue, isUndone, isVacant } from '../import/import-stamps';
import { parentReading } from '../journal/chat';
import type { Pace } from '../pace';
import { isInHistory, readingRef, readReading } from '../readings/reading';
import { digest, readingId } from '../readings/reading-id';
import { mergeInto } from '../records/merge';
import { fieldOf, isPurged, isTextField, recordKey, valueOf } from '../records/record';
import type { Fields, JournalRecord } from '../records/record';
import { textOf } from '../records/text';

/** These would hide a record that the journal shows today. */
const HIDING = ['deleted', 'superseded'];

/** Each reading's old id, and the key that it has here. */
async function keysHere(
  records: JournalRecord[],
  owner: string,
  held: HeldRecords,
  pace: Pace,
): Promise<Map<string, string>> {
  const keys = new Map<string, string>();
  for (const record of records) {
    if (record.kind === 'reading') keys.set(record.id, freeKey(owner, valueOf(record, 'key', ''), held));
    await pace();
  }
  return keys;
}

/** Any value that is a reading's id is rewritten, so the references of a later release follow too. */
function rehome(
  record: JournalRecord,
  owner: string,
  keys: Map<string, string>,
  held: HeldRecords,
): JournalRecord {
  const fields = { ...record.fields };
  for (const name of Object.keys(fields)) {
    const value = valueOf<unknown>(record, name, null);
    const key = typeof value === 'string' && keys.get(value);
    if (key) fields[name] = importedValue(readingId(owner, key));
  }
  if (record.kind === 'reading') {
    const key = freeKey(owner, valueOf(record, 'key', ''), held);
    return { ...readingRef(readingId(owner, key)), fields: { ...fields, key: importedValue(key) } };
  }
  // Chat follows a reading that returns under a new key, and leaves its old entries where they are.
  const moved = { ...record, fields };
  for (;;) {
    const current = held.get(recordKey(moved));
    if (!current || (!isPurged(current) && parentReading(current) === parentReading(moved))) return moved;
    if (record.kind !== 'chat_entry') return moved;
    moved.id = digest(`again:${moved.id}`);
  }
}

/** Fills what `current` lacks. A text that it holds otherwise is only listed. */
function fillGaps(current: JournalRecord, record: JournalRecord, additions: Additions): Fields {
  const gaps: Fields = {};
  for (const [name, field] of Object.entries(record.fields)) {
    const today = fieldOf(current, name);
    if (!isTextField(field)) {
      if (isVacant(today) && !HIDING.includes(name)) gaps[name] = importedValue(field.value, today);
      continue;
    }
    if (today && !isTextField(today)) continue;
    const { text, versions } = textOf(current, name);
    const lacking = field.versions.filter((old) => !versions.some((version) => version.text === old.text));
    if (!lacking[0]) continue;
    const texts = lacking.map((version) => version.text);
    const added = importedText(texts, lacking[0].at, today);
    if (isVacant(today)) gaps[name] = added;
    else {
      const state = stateOf(current, { [name]: added });
      additions.differing.push({
        record: current,
        field: name,
        today: text,
        backup: texts.join('\n\n'),
        state,
      });
    }
  }
  if (isUndone(current))
    gaps.deleted = importedValue(valueOf(record, 'deleted', false), fieldOf(current, 'deleted'));
  return gaps;
}

/** Works out what a backup's records add to a journal. */
export async function planRestore(
  records: JournalRecord[],
  owner: string,
  held: HeldRecords,
  additions: Additions,
  pace: Pace,
): Promise<void> {
  const keys = await keysHere(records, owner, held, pace);
  const incoming = new Map<string, JournalRecord>();
  for (const original of records) {
    const record = rehome(original, owner, keys, held);
    incoming.set(recordKey(record), mergeInto(incoming.get(recordKey(record)), record));
    await pace();
  }
  for (const [key, record] of incoming) {
    await pace();
    const current = held.get(key);
    const reading = readReading(record);
    if (reading && isInHistory(reading)) countReading(additions, current);
    if (isPurged(current)) continue;
    const photo =
      reading &&
      valueOf<string | null>(isVacant(fieldOf(current, 'photo')) ? record : current, 'photo', null);
    if (photo) additions.photos.add(photo);

    const fields = current ? fillGaps(current, record, additions) : record.fields;
    if (Object.keys(fields).length === 0) continue;
    const state = stateOf(current ?? record, fields);
    additions.states.push(() => state);
    if (!reading || current) additions.others++;
  }
}

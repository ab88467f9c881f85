import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { CalendarDate } from '../calendar';
import { PROFILE, readProfile, seedOf } from '../journal/profile';
import type { Entropy } from '../random';
import { compareText } from '../records/canonical-json';
import type { Edit } from '../records/edit';
import { fieldOf, isTextField } from '../records/record';
import type { JournalRecord, RecordRef } from '../records/record';
import { drawCards } from './draw';
import { historyOrder, readingRef, readReading } from './reading';
import type { Reading } from './reading';
import { changeReading, createReading } from './reading-edits';
import type { NewReading } from './reading-edits';
import { readingId } from './reading-id';
import { DAILY_POSITION, layCards } from './spread';

/** What the daily card needs of a database: Dexie on a device, Postgres on the server. */
export interface DailySource {
  get(ref: RecordRef): Promise<JournalRecord | undefined>;
  /** The daily readings of that date that are not deleted. */
  dailiesOn(date: CalendarDate): Promise<JournalRecord[]>;
}

/** An endless stream that anyone who has `start` can repeat. */
function entropyFrom(start: Uint8Array): Entropy {
  let block = start;
  return () => {
    block = sha256(block);
    return new DataView(block.buffer, block.byteOffset).getUint32(0);
  };
}

/** Every field is stamped 0, so the record is the same on each device, and any real edit beats it. */
function generate(
  owner: string,
  seed: string,
  date: CalendarDate,
  n: number,
  reversals: boolean,
): JournalRecord {
  const mac = hmac(sha256, hexToBytes(seed), utf8ToBytes(`${date}:${n}`));
  const key = bytesToHex(mac);
  const cards = layCards([DAILY_POSITION], drawCards(1, { reversals }, entropyFrom(mac)));
  const values = { key, type: 'daily', date, cards, selection_method: 'generated' };
  const fields = Object.entries(values).map(([name, value]) => [name, { value, at: 0, by: '' }]);
  return { ...readingRef(readingId(owner, key)), fields: Object.fromEntries(fields) };
}

function cardsAreFixed(record: JournalRecord): boolean {
  const cards = fieldOf(record, 'cards');
  return cards !== undefined && !isTextField(cards) && cards.at > 0;
}

function precedence(reading: Reading): string {
  return `${reading.selection_method === 'generated' ? 1 : 0} ${historyOrder(reading)}`;
}

/** The day's reading. A generated one is not stored until it is edited. Null until the seed has arrived. */
export async function dailyReading(
  source: DailySource,
  owner: string,
  date: CalendarDate,
): Promise<Reading | null> {
  const [stored] = (await source.dailiesOn(date))
    .filter(cardsAreFixed)
    .flatMap((record) => readReading(record) ?? [])
    .sort((a, b) => compareText(precedence(a), precedence(b)));
  if (stored) return stored;

  const profile = await source.get(PROFILE);
  const seed = seedOf(profile);
  if (!seed) return null;
  for (let n = 0; ; n++) {
    const generated = generate(owner, seed, date, n, readProfile(profile).reversals_enabled);
    const held = await source.get(generated);
    if (!held) return readReading(generated);
    // Until somebody sees it, the card follows the reversals setting.
    const reading = readReading({ ...held, fields: { ...held.fields, ...generated.fields } });
    const stays = readReading(held);
    if (reading && stays && !stays.deleted && stays.date === date && !cardsAreFixed(held)) return reading;
  }
}

export function isRevealed(reading: Reading): boolean {
  return reading.viewed_at !== null && !reading.superseded;
}

export function reveal(reading: Reading, now: Date): Edit[] {
  if (isRevealed(reading)) return [];
  const at = now.toISOString();
  return [changeReading(reading, { values: { viewed_at: at, created_at: at, superseded: false } })];
}

/** "I drew my own": a new reading takes the day, and the generated one stays, unshared, only if it holds words. */
export function drawOwnDaily(
  owner: string,
  current: Reading | null,
  own: Omit<NewReading, 'type'>,
  now: Date,
): Edit[] {
  const created = createReading(owner, { ...own, type: 'daily' }, now);
  if (current?.selection_method !== 'generated') return [created];
  return [created, changeReading(current, { values: { superseded: true, shared: false } })];
}

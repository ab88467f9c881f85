import { JOURNAL_ENTRY, photoEntryName } from '../backup/backup-format';
import type { Photo } from '../backup/backup-format';
import { writeJson } from '../backup/write-json';
import { writeZip } from '../backup/write-zip';
import type { ZipMember } from '../backup/write-zip';
import { isGone } from '../import/import-stamps';
import type { JournalReading } from '../import/journal';
import { createPace } from '../pace';
import type { Pace } from '../pace';
import type { Reading } from '../readings/reading';
import { valueOf } from '../records/record';
import type { JournalRecord } from '../records/record';
import { writeCsv } from './csv';
import type { ExportFormat } from './export-formats';
import { writeMarkdown } from './markdown';
import { createRowWriter, historyOf } from './reading-rows';

export interface ExportSource {
  records: JournalRecord[];
  /** Null for one that cannot be had. The backup goes on without it. */
  photo(id: string): Promise<Photo | null>;
  now: Date;
}

type Bytes = Uint8Array<ArrayBuffer>;

const CHUNK_CHARACTERS = 64_000;

function* encoded(pieces: Iterable<string>): Generator<Bytes> {
  const encoder = new TextEncoder();
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < CHUNK_CHARACTERS) continue;
    yield encoder.encode(text);
    text = '';
  }
  if (text) yield encoder.encode(text);
}

function* rowsOf(readings: Reading[], records: JournalRecord[]): Generator<JournalReading> {
  const rowOf = createRowWriter(records);
  for (const reading of readings) yield rowOf(reading);
}

async function textOf(
  format: Exclude<ExportFormat, 'zip'>,
  { records, now }: ExportSource,
  pace: Pace,
): Promise<Iterable<Bytes>> {
  if (format === 'json') return encoded(writeJson(records, now));
  const readings = await historyOf(records, pace);
  return encoded(format === 'csv' ? writeCsv(rowsOf(readings, records)) : writeMarkdown(readings, records));
}

export function photosOf(records: JournalRecord[]): string[] {
  const readings = records.filter((record) => record.kind === 'reading' && !isGone(record));
  return [...new Set(readings.flatMap((reading) => valueOf<string | null>(reading, 'photo', null) ?? []))];
}

/** The Markdown and the CSV are there so that a backup can be read with no Lantern at all. */
async function* backupMembers(source: ExportSource, pace: Pace): AsyncGenerator<ZipMember> {
  yield { name: JOURNAL_ENTRY, deflate: true, chunks: await textOf('json', source, pace) };
  yield { name: 'journal.md', deflate: true, chunks: await textOf('markdown', source, pace) };
  yield { name: 'readings.csv', deflate: true, chunks: await textOf('csv', source, pace) };
  for (const id of photosOf(source.records)) {
    const photo = await source.photo(id);
    if (photo) yield { name: photoEntryName(id, photo.type), deflate: false, chunks: [photo.bytes] };
  }
}

/** An export's bytes, a chunk at a time. */
export async function* writeExport(format: ExportFormat, source: ExportSource): AsyncGenerator<Bytes> {
  const pace = createPace();
  const chunks =
    format === 'zip' ? writeZip(backupMembers(source, pace)) : await textOf(format, source, pace);
  for await (const chunk of chunks) {
    yield chunk;
    await pace();
  }
}

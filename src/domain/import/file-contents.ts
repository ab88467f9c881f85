import type { Photo } from '../backup/backup-format';
import { unpackEntry } from '../backup/read-zip';
import type { FileParts, ZipEntry } from '../backup/read-zip';
import { LIMITS } from '../limits';
import type { JournalRecord } from '../records/record';
import type { ParsedJournal } from './journal';

export interface PackedPhoto {
  id: string;
  type: string;
  entry: ZipEntry;
}

/** A spreadsheet gives `readings`, and a backup `records` and `photos`. */
export interface FileContents extends ParsedJournal {
  records: JournalRecord[];
  photos: PackedPhoto[];
}

export const PHOTO_UNREADABLE = 'It is damaged, or larger than a photo may be.';

/** Null if it is damaged, or larger than a photo may be. */
export async function unpackPhoto(file: FileParts, { entry, type }: PackedPhoto): Promise<Photo | null> {
  const bytes = entry.size <= LIMITS.photoBytes ? await unpackEntry(file, entry) : null;
  return bytes && { bytes, type };
}

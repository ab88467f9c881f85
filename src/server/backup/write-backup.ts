import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { z } from 'zod';
import { randomId } from '#domain/random';
import { version } from '../../../package.json';
import { CommandError } from '../command-error';
import { flushToDisk } from '../database/flush-to-disk';
import { knownMigrations } from '../database/migrate';
import { ownTables } from '../database/own-tables';
import { backupsFolder } from '../paths';
import type { Services } from '../services';
import { BACKUP_EXTENSION, BACKUP_FORMAT, lineOf } from './backup-file';

export const UNFINISHED = '.partial';
const STORED_PHOTOS = `select user_id, id from photos where state = 'stored'`;
const photoRef = z.object({ user_id: z.string(), id: z.string() });

/** A new name in the backups folder. Names with one prefix sort by time. */
export function backupPath({ settings, now }: Pick<Services, 'settings' | 'now'>, prefix: string): string {
  const time = now().toISOString().replaceAll(':', '-');
  return path.join(backupsFolder(settings.DATA_DIR), `${prefix}-${time}${BACKUP_EXTENSION}`);
}

async function* backupLines({ database, photos, now }: Services): AsyncGenerator<string> {
  const tables = ownTables();
  const counts = { rows: 0, photos: 0 };
  yield lineOf({
    kind: 'lantern-backup',
    value: {
      format: BACKUP_FORMAT,
      release: version,
      taken_at: now().toISOString(),
      migrations: knownMigrations(),
    },
  });

  let current: string | undefined;
  const queries = [...tables.map((name) => `table "${name}"`), STORED_PHOTOS];
  for await (const { query, rows } of database.snapshot(queries)) {
    const table = tables[query];
    if (table) {
      if (table !== current) yield lineOf({ kind: 'table', value: (current = table) });
      yield rows.map((value) => lineOf({ kind: 'row', value })).join('');
      counts.rows += rows.length;
      continue;
    }
    for (const row of rows) {
      const ref = photoRef.parse(JSON.parse(row));
      const bytes = await photos.get(ref.user_id, ref.id);
      yield lineOf({
        kind: 'photo',
        value: { ...ref, base64: bytes && Buffer.from(bytes).toString('base64') },
      });
      counts.photos++;
    }
  }
  yield lineOf({ kind: 'end', value: counts });
}

/** The file gets its name only once it is whole and on disk, and only its owner can read it. */
export async function writeBackup(services: Services, file: string): Promise<void> {
  if (existsSync(file)) throw new CommandError(`${file} exists already, and was left as it is.`);
  const unfinished = `${file}.${randomId(4)}${UNFINISHED}`;
  try {
    await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
    await pipeline(
      backupLines(services),
      createGzip({ level: constants.Z_BEST_SPEED }),
      createWriteStream(unfinished, { flags: 'wx', mode: 0o600, flush: true }),
    );
    await rename(unfinished, file);
    flushToDisk(path.dirname(file));
  } catch (error) {
    if (existsSync(unfinished)) await rm(unfinished);
    if (error instanceof Error && 'syscall' in error)
      throw new CommandError(`Cannot write ${file}: ${error.message}`);
    throw error;
  }
}

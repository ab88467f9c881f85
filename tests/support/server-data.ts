import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, open, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { waitForLock } from 'fs-native-extensions';
import { MIGRATIONS_DIR } from '#server/paths';
import { dependencies } from '../../package.json';

export function emptyFolder(): Promise<string> {
  return mkdtemp(path.join(tmpdir(), 'lantern-test-'));
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}

async function initialise(template: string): Promise<void> {
  const { startServer } = await import('#server/start-server');
  const { readSettings } = await import('#server/settings');
  const unfinished = `${template}.new`;
  await removeFolder(unfinished);
  const server = await startServer(readSettings({ PORT: '0', DATA_DIR: unfinished }), {
    output: { write() {} },
  });
  // Each copy must make keys of its own.
  await server.services.database.executeSql('delete from generated_keys');
  await server.stop();
  await rename(unfinished, template);
}

async function templateFolder(): Promise<string> {
  const key = createHash('sha256')
    .update(await readFile(path.join(MIGRATIONS_DIR, 'meta/_journal.json')))
    .update(`${dependencies['@electric-sql/pglite']} ${dependencies['pg-boss']} ${process.getuid?.()}`)
    .digest('hex');
  const template = path.join(tmpdir(), `lantern-template-${key.slice(0, 16)}`);
  const lock = await open(`${template}.lock`, 'a');
  try {
    await waitForLock(lock.fd);
    if (!existsSync(template)) await initialise(template);
  } finally {
    await lock.close();
  }
  return template;
}

/** A new `DATA_DIR` with an empty database. It is a copy, because the embedded database's first start is slow. */
export async function preparedDataFolder(): Promise<string> {
  const folder = await emptyFolder();
  await cp(path.join(await templateFolder(), 'database'), path.join(folder, 'database'), { recursive: true });
  return folder;
}

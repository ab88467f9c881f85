import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { embeddedFolder } from '../paths';
import { cursorsFor } from './cursors';
import type { Database } from './database';
import { openDurablePglite } from './durable-pglite';
import { flushToDisk } from './flush-to-disk';
import { lockFolder } from './folder-lock';

/** A kill halfway would leave a folder that never opens, so it gets its name only once it is whole. */
async function initialise(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  for (const name of ['.', ...readdirSync(unfinished, { recursive: true, encoding: 'utf8' })]) {
    flushToDisk(path.join(unfinished, name));
  }
  renameSync(unfinished, folder);
  flushToDisk(path.dirname(folder));
}

async function openOrCreate(folder: string, print: (line: string) => void): Promise<PGlite> {
  if (!existsSync(folder)) {
    print(`Setting up the database in ${folder}. This happens once, and takes some seconds.`);
    await initialise(folder);
  }
  return openDurablePglite(folder);
}

export async function openEmbedded(dataDir: string, print: (line: string) => void): Promise<Database> {
  // PGlite takes no lock, and two processes on one folder lose rows.
  const unlock = lockFolder(path.resolve(dataDir));
  const pglite = await openOrCreate(embeddedFolder(dataDir), print).catch((error: unknown) => {
    unlock();
    throw error;
  });

  return {
    db: drizzle(pglite),
    async executeSql(text, values) {
      if (values?.length) return pglite.query(text, values);
      // A script that fails after its own BEGIN would otherwise leave the only connection in that transaction.
      const results = await pglite.transaction((tx) => tx.exec(text));
      return results.at(-1) ?? { rows: [] };
    },
    exclusively: (task) => task(),
    async *snapshot(queries) {
      // An open transaction would keep the only connection from every request. Held cursors outlive theirs.
      const cursors = cursorsFor(queries, 'with hold');
      await pglite.transaction((tx) => tx.exec(cursors.declare));
      try {
        yield* cursors.pages((text) => pglite.query(text));
      } finally {
        await pglite.exec(cursors.close);
      }
    },
    isServed: async () => false,
    async vacuum() {
      await pglite.exec('vacuum analyze');
      await pglite.exec('checkpoint');
    },
    // An empty transaction waits for the one that may be under way.
    close: () =>
      pglite
        .transaction(async () => {})
        .then(() => pglite.close())
        .finally(unlock),
  };
}

import { sql } from 'drizzle-orm';
import type { Db } from '../database/database';
import { applyMigrations, migrations } from '../database/migrate';
import { ownTables } from '../database/own-tables';
import type { Services } from '../services';
import { readBackup } from './backup-file';

const CHARACTERS_IN_A_STATEMENT = 1_000_000;

function rowLoader(tx: Db, name: string): { add(row: string): Promise<void>; flush(): Promise<void> } {
  const table = sql.identifier(name);
  let rows: string[] = [];
  let size = 0;
  async function flush(): Promise<void> {
    if (rows.length === 0) return;
    const json = `[${rows.join(',')}]`;
    [rows, size] = [[], 0];
    await tx.execute(
      sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${json}::text::json)`,
    );
  }
  return {
    async add(row) {
      rows.push(row);
      if ((size += row.length) > CHARACTERS_IN_A_STATEMENT) await flush();
    },
    flush,
  };
}

/** Rebuilds the tables as they were when the backup was taken, fills them, and migrates them to this release. */
export async function loadBackup({ photos }: Services, tx: Db, file: string): Promise<void> {
  const tables = ownTables().map((name) => sql.identifier(name));
  await tx.execute(sql`drop table ${sql.join([...tables, migrations], sql`, `)}`);

  let loader: ReturnType<typeof rowLoader> | undefined;
  for await (const { kind, value } of readBackup(file)) {
    if (kind === 'row') await loader?.add(value);
    else await loader?.flush();

    if (kind === 'lantern-backup') await applyMigrations(tx, value.migrations);
    if (kind === 'table') loader = rowLoader(tx, value);
    if (kind === 'photo') {
      // An id never names other bytes, so this harms nothing if the transaction fails.
      if (value.base64 !== null)
        await photos.put(value.user_id, value.id, Buffer.from(value.base64, 'base64'));
      // Without its row, a device that has the photo can send it again.
      else await tx.execute(sql`delete from photos where user_id = ${value.user_id} and id = ${value.id}`);
    }
  }
  await applyMigrations(tx);
}

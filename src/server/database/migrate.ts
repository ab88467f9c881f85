import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { bigint, pgTable } from 'drizzle-orm/pg-core';
import { CommandError } from '../command-error';
import { MIGRATIONS_DIR } from '../paths';
import type { Db } from './database';

/** A migration is known by the time at which drizzle-kit wrote it. */
const migrations = pgTable('migrations', { id: bigint('id', { mode: 'number' }).primaryKey() });

/** Drizzle's own migrator would neither notice a newer database nor apply a migration merged out of order. */
export async function migrate(db: Db): Promise<void> {
  const known = readMigrationFiles({ migrationsFolder: MIGRATIONS_DIR });
  await db.transaction(async (tx) => {
    await tx.execute(sql`create table if not exists ${migrations} (id bigint primary key)`);
    const applied = (await tx.select().from(migrations)).map(({ id }) => id);
    if (applied.some((id) => !known.some(({ folderMillis }) => folderMillis === id))) {
      throw new CommandError(
        'This database was written by a newer release of Lantern, and was left as it is. Upgrade Lantern to open it.',
      );
    }
    for (const migration of known.filter(({ folderMillis }) => !applied.includes(folderMillis))) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.insert(migrations).values({ id: migration.folderMillis });
    }
  });
}

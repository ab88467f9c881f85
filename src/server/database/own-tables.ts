import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { MIGRATIONS_DIR } from '../paths';

const snapshotSchema = z.object({
  tables: z.record(
    z.string(),
    z.object({ name: z.string(), foreignKeys: z.record(z.string(), z.object({ tableTo: z.string() })) }),
  ),
});

/**
 * Lantern's tables, each after those that it refers to. They are read from drizzle-kit's latest description of
 * the schema and not from the database, which may hold other people's tables too.
 */
export function ownTables(): string[] {
  const folder = path.join(MIGRATIONS_DIR, 'meta');
  const latest = readdirSync(folder)
    .filter((name) => name.endsWith('_snapshot.json'))
    .sort()
    .at(-1);
  const { tables } = snapshotSchema.parse(JSON.parse(readFileSync(path.join(folder, latest ?? ''), 'utf8')));

  const ordered = new Set<string>();
  function add(name: string): void {
    const parents = Object.values(tables[`public.${name}`]?.foreignKeys ?? {});
    for (const { tableTo } of parents) if (tableTo !== name) add(tableTo);
    ordered.add(name);
  }
  for (const { name } of Object.values(tables)) add(name);
  return [...ordered];
}

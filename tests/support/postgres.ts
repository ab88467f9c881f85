import pg from 'pg';
import { randomId } from '#domain/random';

/** Set by `scripts/with-postgres.sh`. Without it, tests use the embedded database. */
export const TEST_DATABASE_URL = process.env.TEST_DATABASE_URL;

export async function runSql(url: string, text: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

export async function createTestDatabase(serverUrl: string): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `lantern_${randomId(8)}`;
  await runSql(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => runSql(serverUrl, `drop database ${name} with (force)`) };
}

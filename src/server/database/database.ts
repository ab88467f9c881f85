import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Drizzle over either database, or over a transaction in one. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** Plain SQL. Without values it may hold several statements. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** Runs `task` while no other process on this database runs one. */
  exclusively<T>(task: () => Promise<T>): Promise<T>;
  /** Does what autovacuum would, where there is none. */
  vacuum(): Promise<void>;
  close(): Promise<void>;
}

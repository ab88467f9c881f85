import { setImmediate } from 'node:timers/promises';
import { randomId } from '#domain/random';
import type { SnapshotPage } from './database';

const ROWS_IN_A_PAGE = 200;

type Run = (text: string) => Promise<{ rows: { json: string }[] }>;

interface Cursors {
  declare: string;
  pages(run: Run): AsyncGenerator<SnapshotPage>;
  close: string;
}

/** The SQL that both databases read a snapshot with. */
export function cursorsFor(queries: string[], hold: 'with hold' | 'without hold'): Cursors {
  const prefix = `snapshot_${randomId(8)}_`;
  return {
    declare: queries
      .map(
        (text, query) =>
          `declare ${prefix}${query} no scroll cursor ${hold} for select row_to_json(found)::text as json from (${text}) as found`,
      )
      .join(';'),
    async *pages(run) {
      for (const query of queries.keys()) {
        // The embedded database never yields to waiting requests by itself.
        for (; ; await setImmediate()) {
          const { rows } = await run(`fetch ${ROWS_IN_A_PAGE} from ${prefix}${query}`);
          if (rows.length === 0) break;
          yield { query, rows: rows.map(({ json }) => json) };
        }
      }
    },
    close: queries.map((_, query) => `close ${prefix}${query}`).join(';'),
  };
}

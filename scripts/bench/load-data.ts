import { sql } from 'drizzle-orm';
import { createTokens } from '#server/auth/tokens';
import type { Services } from '#server/services';
import { writeCursor } from '#server/sync/cursor';
import { readingRecord } from '#tests/support/server-records';

export const INTENTION = 'What should I keep in mind as the new work begins, and what can I put down?';
const NONCE = '0123456789abcdef';

export interface Device {
  user: string;
  token: string;
  cursor: string;
}

/** Users with a journal, a session and a device that is up to date. Written in SQL, since sign-ups would take an hour. */
export async function addUsers(
  services: Services,
  group: string,
  count: number,
  readings: number,
): Promise<Device[]> {
  const { db } = services;
  const ids = Array.from({ length: count }, (_, n) => `${group}-${n}`.padEnd(36, '_'));
  const each = sql`unnest(${sql.param(ids)}::text[]) as owner`;
  const fields = JSON.stringify(readingRecord(group, { intention: INTENTION }).fields);
  await db.execute(
    sql`insert into users (id, version, nonce, created_at) select owner, ${readings}, ${NONCE}, now() from ${each}`,
  );
  await db.execute(
    sql`insert into sessions (id, user_id, rotation, rotated_at) select owner, owner, 0, now() from ${each}`,
  );
  await db.execute(sql`
    insert into heads (user_id, version, nonce)
    select owner, n, ${NONCE} from ${each}, generate_series(1, ${readings}::int) as n`);
  await db.execute(sql`
    insert into records (user_id, kind, id, version, fields, received_at, history_order, card_ids, shared, deleted)
    select owner, 'reading', md5(owner || n), n, ${fields}, now(), '2026-03-01 ' || n, '{the-fool}', false, false
    from ${each}, generate_series(1, ${readings}::int) as n`);

  const tokens = await createTokens(services);
  const cursor = writeCursor({ delivered: readings, parts: 0, head: { version: readings, nonce: NONCE } });
  return Promise.all(
    ids.map(async (user) => {
      const { token } = await tokens.signAccess({ userId: user, sessionId: user }, `${user}@example.com`);
      return { user, token, cursor };
    }),
  );
}

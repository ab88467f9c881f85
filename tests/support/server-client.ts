import { createClient } from '@supabase/supabase-js';
import type { SupabaseClient, SupabaseClientOptions } from '@supabase/supabase-js';
import { randomId } from '#domain/random';
import type { JournalRecord } from '#domain/records/record';
import { SYNC_PROTOCOL } from '#domain/sync/protocol';
import type { SyncAnswer } from '#domain/sync/protocol';

export const TEST_PASSWORD = 'Moonlight9';
/** At the usual cost, hashing would be a tenth of all the time that tests take. */
export const TEST_SETTINGS = { PORT: '0', RATE_LIMITS: 'off', PASSWORD_COST: '8' };

export interface Answer<Body> {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, else the text. */
  body: Body;
}

export interface ErrorBody {
  error: { code: string; message: string };
}

/** `path` is under `/api/v1`. A string or bytes are sent as they are, anything else as JSON. */
export type Call = <Body = ErrorBody>(
  method: string,
  path: string,
  body?: unknown,
  headers?: Record<string, string>,
) => Promise<Answer<Body>>;

export interface TestUser {
  id: string;
  email: string;
  token: string;
  refreshToken: string;
  call: Call;
  /** One round, which must succeed. */
  sync(records?: unknown[], cursor?: string | null): Promise<SyncAnswer>;
  /** Rounds until nothing is left. */
  pull(cursor?: string | null): Promise<{ records: JournalRecord[]; cursor: string | null }>;
}

export interface ServerClient {
  /** Without a token. */
  call: Call;
  signUp(email?: string): Promise<TestUser>;
  /** The real client, as one more device. */
  auth(): SupabaseClient['auth'];
}

export function caller(url: string, token?: string): Call {
  return async (method, path, body, headers) => {
    const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        ...(body !== undefined && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: isRaw ? (body as BodyInit | undefined) : JSON.stringify(body), // Narrowed just above.
    });
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const answer = isJson ? await response.json() : await response.text();
    return { status: response.status, headers: response.headers, body: answer };
  };
}

export function userAt(
  url: string,
  user: Pick<TestUser, 'id' | 'email' | 'token' | 'refreshToken'>,
): TestUser {
  const call = caller(url, user.token);
  const sync: TestUser['sync'] = async (records = [], cursor = null) => {
    const request = { protocol: SYNC_PROTOCOL, user: user.id, cursor, records };
    const { status, body } = await call<SyncAnswer>('POST', '/sync', request);
    if (status !== 200) throw new Error(`Sync answered ${status}: ${JSON.stringify(body)}`);
    return body;
  };
  const pull: TestUser['pull'] = async (cursor = null) => {
    const records: JournalRecord[] = [];
    for (;;) {
      const answer = await sync([], cursor);
      records.push(...answer.records);
      cursor = answer.cursor;
      if (!answer.has_more) return { records, cursor };
    }
  };
  return { ...user, call, sync, pull };
}

export function serverClient(url: string): ServerClient {
  // Node 20 has no WebSocket, and supabase-js wants one even though sign-in never uses it.
  const realtime = { transport: Object } as unknown as SupabaseClientOptions<'public'>['realtime'];
  const auth: ServerClient['auth'] = () =>
    createClient(url, 'lantern', { auth: { persistSession: false, autoRefreshToken: false }, realtime }).auth;

  return {
    call: caller(url),
    auth,
    async signUp(email = `${randomId(6)}@example.com`) {
      const { data, error } = await auth().signUp({ email, password: TEST_PASSWORD });
      if (!data.session) throw error;
      const { user, access_token: token, refresh_token: refreshToken } = data.session;
      return userAt(url, { id: user.id, email, token, refreshToken });
    },
  };
}

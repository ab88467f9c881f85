import { createClient, isAuthRetryableFetchError } from '@supabase/supabase-js';
import type { SupabaseClient } from '@supabase/supabase-js';
import { knownConfig } from './config';
import { ApiError, OfflineError, SessionExpiredError } from './errors';
import { fetchWithin } from './http';
import { storageKey } from './kept';

const TIMEOUT_MS = 15_000;
const REFUSALS = [400, 401, 403];

/**
 * supabase-js ends the session on nearly any failed refresh, so a captive portal would sign people out.
 * It keeps the session when `fetch` throws, so we throw on all but a real refusal.
 */
const guardedFetch: typeof fetch = async (url, init = {}) => {
  const response = await fetchWithin(url, init, TIMEOUT_MS);
  const isJson = response.headers.get('Content-Type')?.includes('json') ?? false;
  if (response.status === 204 || (isJson && response.ok)) return response;
  const refreshing = String(url).includes('grant_type=refresh_token');
  if (isJson && (refreshing ? REFUSALS.includes(response.status) : response.status < 500)) return response;
  throw new OfflineError();
};

let client: SupabaseClient | undefined;

export async function authClient(): Promise<SupabaseClient['auth']> {
  const { auth } = await knownConfig();
  // Our own sign-in lives wherever the app was opened, which need not be the server's public address.
  client ??= createClient(auth.built_in ? location.origin : auth.url, auth.key, {
    auth: { storageKey: storageKey('auth'), autoRefreshToken: true, detectSessionInUrl: true },
    global: { fetch: guardedFetch },
  });
  return client.auth;
}

export async function accessToken({ renew }: { renew: boolean }): Promise<string> {
  const auth = await authClient();
  const { data, error } = await (renew ? auth.refreshSession() : auth.getSession());
  if (data.session) return data.session.access_token;
  if (isAuthRetryableFetchError(error)) throw new OfflineError();
  throw error?.code === 'user_erased' ? new ApiError(410, error.message) : new SessionExpiredError();
}

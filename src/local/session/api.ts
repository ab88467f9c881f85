import { accessToken } from './auth-client';
import { ApiError, SessionExpiredError } from './errors';
import { jsonOf, request } from './http';
import type { CallOptions } from './http';

/** A request as the signed-in user. A refused token is renewed once, since this device's clock may be wrong. */
export async function requestAsUser(path: string, options: CallOptions = {}): Promise<Response> {
  for (const renew of [false, true]) {
    const headers = { ...options.headers, Authorization: `Bearer ${await accessToken({ renew })}` };
    try {
      return await request(path, { ...options, headers });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
    }
  }
  throw new SessionExpiredError();
}

export async function callApi<T>(path: string, options?: CallOptions): Promise<T> {
  return jsonOf<T>(await requestAsUser(path, options));
}

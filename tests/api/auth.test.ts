import { afterAll, beforeAll, expect, test } from 'vitest';
import { hashPassword, passwordMatches } from '#server/auth/passwords';
import { readSettings } from '#server/settings';
import { startTestServer, testClock } from '#tests/support/server';
import type { TestServer } from '#tests/support/server';
import { caller, TEST_PASSWORD as password } from '#tests/support/server-client';

const clock = testClock();
let server: TestServer;
beforeAll(async () => void (server = await startTestServer({}, clock)));
afterAll(() => server.stop());

/** An empty body is a 400 once the token has been accepted. */
const isAccepted = async (token: string): Promise<boolean> =>
  (await caller(server.url, token)('POST', '/sync', {})).status === 400;

const refresh = (refresh_token: string) => server.auth().refreshSession({ refresh_token });

async function signedInDevice(email: string) {
  const auth = server.auth();
  const { data } = await auth.signInWithPassword({ email, password });
  return { auth, token: data.session!.access_token };
}

test('someone who signed up can sign in with their address in any case', async () => {
  const { id } = await server.signUp('Reader@Example.com');
  const { auth, token } = await signedInDevice(' READER@example.com');
  expect((await auth.getUser()).data.user).toMatchObject({ id, email: 'reader@example.com' });
  expect(await isAccepted(token)).toBe(true);
});

test('a hash has the usual cost unless set, and still opens its account under another', async () => {
  const hash = await hashPassword(password, readSettings({}));
  expect(hash).toMatch(/^scrypt\$32768\$8\$3\$/);
  expect(await passwordMatches(password, hash, server.services.settings)).toBe(true);
  expect(await passwordMatches(`${password}!`, hash, server.services.settings)).toBe(false);
});

test('of two sign-ups for one address, one succeeds and the other leaves nothing behind', async () => {
  const count = async () => (await server.services.database.executeSql('select 1 from users')).rows.length;
  const before = await count();
  const answers = await Promise.all(
    [1, 2].map(() => server.auth().signUp({ email: 'twin@example.com', password })),
  );
  expect(answers.map(({ error }) => error?.code).sort()).toEqual(['user_already_exists', undefined]);
  expect(await count()).toBe(before + 1);
});

test.each([
  ['nobody', password, 'validation_failed', 'Please enter a valid email address'],
  ['a\0@example.com', password, 'validation_failed', 'Please enter a valid email address'],
  ['a@example.com', 'Short1', 'weak_password', 'Password must be at least 8 characters long'],
  ['a@example.com', 'NoNumbersHere', 'weak_password', 'Password must contain at least one number'],
])('sign-up as %j with %j is refused', async (email, password, code, message) => {
  expect((await server.auth().signUp({ email, password })).error).toMatchObject({ code, message });
});

test('a wrong password and an unknown address get the same answer', async () => {
  for (const email of [(await server.signUp()).email, 'unknown@example.com']) {
    const { error } = await server.auth().signInWithPassword({ email, password: 'Wrong1234' });
    expect(error).toMatchObject({
      status: 400,
      code: 'invalid_credentials',
      message: 'Invalid login credentials',
    });
  }
});

test.each([
  ['/signup', '{', 400],
  ['/signup', '{"email":1}', 400],
  ['/signup', `"${'x'.repeat(20_000)}"`, 413],
  ['/token?grant_type=magic', '{}', 400],
  ['/token?grant_type=refresh_token', '{"refresh_token":"\\u0000.NaN.é"}', 400],
  ['/recover', '[]', 400],
  ['/verify', '{"type":"signup","token_hash":"a"}', 400],
  ['/verify', '{"type":"recovery","token_hash":"\\u0000"}', 403],
  ['/logout', '', 401],
])("bad request %# to %s is refused in Supabase's shape", async (path, body, code) => {
  const response = await fetch(`${server.url}/auth/v1${path}`, { method: 'POST', body });
  expect(response.status).toBe(code);
  expect(await response.json()).toEqual({ code, error_code: expect.any(String), msg: expect.any(String) });
});

test('an access token lasts an hour, and a refresh gives a new one', async () => {
  const { token, refreshToken } = await server.signUp();
  clock.advance(3599_000);
  expect(await isAccepted(token)).toBe(true);
  clock.advance(1000);
  expect(await isAccepted(token)).toBe(false);
  expect(await isAccepted((await refresh(refreshToken)).data.session!.access_token)).toBe(true);
});

test('a used refresh token works for a moment, and after that ends its session', async () => {
  const { refreshToken } = await server.signUp();
  const [first, second] = await Promise.all([refresh(refreshToken), refresh(refreshToken)]);
  const next = first.data.session!.refresh_token;
  expect(next).not.toBe(refreshToken);
  expect(second.data.session!.refresh_token).toBe(next);

  clock.advance(121_000);
  expect((await refresh(refreshToken)).error?.code).toBe('refresh_token_already_used');
  expect((await refresh(next)).error?.code).toBe('refresh_token_not_found');
});

test('a refresh token cannot be made from an earlier one', async () => {
  const { refreshToken } = await server.signUp();
  expect((await refresh(refreshToken.replace('.0.', '.1.'))).error?.code).toBe('refresh_token_not_found');
});

test.each([
  ['local', [false, true]],
  ['others', [true, false]],
  ['global', [false, false]],
] as const)('signing out with scope %s ends those sessions only', async (scope, accepted) => {
  const other = await server.signUp();
  const { auth, token } = await signedInDevice(other.email);
  expect((await auth.signOut({ scope })).error).toBeNull();
  expect([await isAccepted(token), await isAccepted(other.token)]).toEqual(accepted);
});

test('a change of password keeps this session and ends the others', async () => {
  const other = await server.signUp();
  const { email } = other;
  const { auth, token } = await signedInDevice(email);
  expect((await auth.updateUser({ password: 'weak' })).error?.code).toBe('weak_password');
  const guessed = await auth.updateUser({ password: 'Starlight7', current_password: 'Wrong1234' });
  expect(guessed.error?.code).toBe('invalid_credentials');
  expect((await auth.updateUser({ password: 'Starlight7', current_password: password })).error).toBeNull();

  expect([await isAccepted(token), await isAccepted(other.token)]).toEqual([true, false]);
  expect((await refresh(other.refreshToken)).error).not.toBeNull();
  expect((await server.auth().signInWithPassword({ email, password })).error).not.toBeNull();
  expect((await server.auth().signInWithPassword({ email, password: 'Starlight7' })).error).toBeNull();
});

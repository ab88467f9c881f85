import fs from 'node:fs';
import { cp } from 'node:fs/promises';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openEmbedded } from '#server/database/embedded';
import { TEST_DATABASE_URL } from '#tests/support/postgres';
import { startTestServer } from '#tests/support/server';
import { userAt } from '#tests/support/server-client';
import { emptyFolder, preparedDataFolder, removeFolder } from '#tests/support/server-data';
import { noteRecord, tagRecord } from '#tests/support/server-records';

// These would only repeat themselves in the run on Postgres.
describe.skipIf(TEST_DATABASE_URL)('the embedded database', () => {
  let DATA_DIR: string;
  beforeEach(async () => void (DATA_DIR = await preparedDataFolder()));
  afterEach(async () => {
    vi.restoreAllMocks();
    await removeFolder(DATA_DIR);
  });

  test('flushes a round to disk before the answer, in a few statements however many records it has', async () => {
    const server = await startTestServer({ DATA_DIR });
    await server.services.jobs.close();
    const user = await server.signUp();
    let { cursor } = await user.pull();
    const fsync = vi.spyOn(fs, 'fsyncSync');
    const statements = vi.spyOn(Object.getPrototypeOf(server.services.db._.session), 'prepareQuery');

    ({ cursor } = await user.sync(
      Array.from({ length: 500 }, (_, index) => tagRecord(`t${index}`)),
      cursor,
    ));
    expect(fsync).toHaveBeenCalled();
    expect(statements.mock.calls.length).toBeLessThanOrEqual(10);

    vi.clearAllMocks();
    await user.sync([], cursor);
    expect(fsync).not.toHaveBeenCalled();
    // The session, the head, and any shares that a restore suspended.
    expect(statements).toHaveBeenCalledTimes(3);
    expect(JSON.stringify(statements.mock.calls.map(([query]) => query))).not.toContain('records');
    await server.stop();
  });

  test('answers reset after a restore, even once it has reached the same version again (rule 18)', async () => {
    let server = await startTestServer({ DATA_DIR });
    const account = await server.signUp();
    const beforeBackup = await account.sync([tagRecord('kept')]);
    await server.stop();
    const backup = await emptyFolder();
    await cp(DATA_DIR, backup, { recursive: true });

    server = await startTestServer({ DATA_DIR });
    const afterBackup = await userAt(server.url, account).sync([tagRecord('lost')], beforeBackup.cursor);
    const refreshed = await server.auth().refreshSession({ refresh_token: account.refreshToken });
    await server.stop();

    server = await startTestServer({ DATA_DIR: backup });
    const user = userAt(server.url, account);
    const reset = { records: [], cursor: null, has_more: false, rejected: [], reset: true };
    expect(await user.sync([noteRecord('not stored')], afterBackup.cursor)).toEqual(reset);
    expect((await user.sync([tagRecord('other')], beforeBackup.cursor)).reset).toBe(false);
    expect(await user.sync([], afterBackup.cursor)).toEqual(reset);
    expect((await user.pull()).records.map(({ id }) => id)).toEqual(['me', 'kept', 'other']);
    expect((await server.auth().refreshSession(refreshed.data.session!)).error).toBeNull();
    await server.stop();
    await removeFolder(backup);
  });

  test('is refused if a newer release wrote it, and left as it was', async () => {
    let database = await openEmbedded(DATA_DIR, () => {});
    await database.executeSql('delete from migrations; insert into migrations values (9999999999999)');
    await database.close();

    await expect(startTestServer({ DATA_DIR })).rejects.toThrow('newer release');

    database = await openEmbedded(DATA_DIR, () => {});
    await expect(database.executeSql('begin; select 1 / 0; commit')).rejects.toThrow('division');
    expect((await database.executeSql('select id::text from migrations')).rows).toEqual([
      { id: '9999999999999' },
    ]);
    await database.close();
  });
});

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { emptyFolder, removeFolder } from './server-data';
import { launch, startServerProcess } from './server-process';
import { steadyWriter } from './steady-writer';

const WRITERS = 3;
const LONGEST_RUN_MS = 400;

/** Kills a server on the embedded database as it writes, and throws if a start fails or a write is lost. */
export async function killDuringWrites(
  kills: number,
  cli?: string,
  onKill?: (done: number) => void,
): Promise<number> {
  const server = await startServerProcess({ ACCESS_TOKEN_SECONDS: '86400' }, cli);
  try {
    const users = await Promise.all(Array.from({ length: WRITERS }, () => server.signUp()));
    const devices = users.map((user) => ({ user, writer: steadyWriter() }));
    const acknowledged = (): number => devices.reduce((sum, { writer }) => sum + writer.acknowledged(), 0);

    for (let kill = 1; kill <= kills; kill++) {
      const before = acknowledged();
      const stops = devices.map(({ user, writer }) => writer.start([user]));
      for (let waited = 0; acknowledged() === before && waited < 6000; waited++) await setTimeout(10);
      await setTimeout(Math.random() * LONGEST_RUN_MS);
      await server.kill();
      await Promise.all(stops.map((stop) => stop()));
      assert.ok(acknowledged() > before, 'The server took no write');

      await server.start();
      for (const { user, writer } of devices)
        assert.deepEqual(await writer.lost(user), [], `Lost at kill ${kill}`);
      onKill?.(kill);
    }
    return acknowledged();
  } finally {
    await server.dispose();
  }
}

/** Kills a first start after `ms`, or lets it finish, and throws unless the next start works. Gives how long it ran. */
export async function killDuringFirstStart(
  ms: number | null,
): Promise<{ ranMs: number; wasServing: boolean }> {
  const DATA_DIR = await emptyFolder();
  try {
    const first = launch([], { PORT: '0', DATA_DIR });
    await first.printed(/Setting up the database/);
    const began = performance.now();
    await (ms === null ? first.printed(/is running/) : setTimeout(ms));
    await first.end('SIGKILL');
    const ranMs = performance.now() - began;

    const server = await startServerProcess({ DATA_DIR });
    const journal = await server
      .signUp()
      .then(({ pull }) => pull())
      .finally(server.dispose);
    assert.equal(journal.records.length, 1);
    return { ranMs, wasServing: first.output().includes('is running') };
  } finally {
    await removeFolder(DATA_DIR);
  }
}

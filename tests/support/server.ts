import type { Services } from '#server/services';
import { readSettings } from '#server/settings';
import { startServer } from '#server/start-server';
import type { ServerOptions } from '#server/start-server';
import { createTestDatabase, TEST_DATABASE_URL } from './postgres';
import { serverClient, TEST_SETTINGS } from './server-client';
import type { ServerClient } from './server-client';
import { emptyFolder, preparedDataFolder, removeFolder } from './server-data';

export interface TestServer extends ServerClient {
  url: string;
  services: Services;
  /** The log and the printed lines so far. */
  output(): string;
  /** Also removes the data, unless the caller named its place. */
  stop(): Promise<void>;
}

/**
 * The real server in this process, with rate limits off unless `env` says otherwise. It has a database of its
 * own: in the Postgres at TEST_DATABASE_URL if that is set, else embedded. `env` can name either instead.
 */
export async function startTestServer(
  env: Record<string, string> = {},
  options: Omit<ServerOptions, 'output'> = {},
): Promise<TestServer> {
  const placeIsGiven = 'DATABASE_URL' in env || 'DATA_DIR' in env;
  const database =
    TEST_DATABASE_URL && !placeIsGiven ? await createTestDatabase(TEST_DATABASE_URL) : undefined;
  const folder = database || placeIsGiven ? await emptyFolder() : await preparedDataFolder();
  async function removeData(): Promise<void> {
    await database?.drop();
    await removeFolder(folder);
  }

  let output = '';
  try {
    const usual = { ...TEST_SETTINGS, DATA_DIR: folder, DATABASE_URL: database?.url };
    const { url, services, stop } = await startServer(readSettings({ ...usual, ...env }), {
      ...options,
      output: { write: (text) => void (output += text) },
    });
    return {
      ...serverClient(url),
      url,
      services,
      output: () => output,
      stop: () => stop().finally(removeData),
    };
  } catch (error) {
    await removeData();
    throw error;
  }
}

export interface TestClock {
  now(): Date;
  advance(ms: number): void;
}

/** A clock that moves only when told to. */
export function testClock(start = new Date()): TestClock {
  let time = start.getTime();
  return { now: () => new Date(time), advance: (ms) => void (time += ms) };
}

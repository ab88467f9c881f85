import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

const SCRIPT = path.resolve(import.meta.dirname, '../../scripts/with-postgres.sh');

export interface OwnPostgres {
  url: string;
  crash(): Promise<unknown>;
  start(): Promise<unknown>;
  remove(): Promise<unknown>;
}

/** A Postgres that nothing else uses, so that it can be stopped. It also ends if this process does. */
export async function startOwnPostgres(): Promise<OwnPostgres> {
  const report = 'echo "ready $TEST_DATABASE_URL $TEST_POSTGRES_CONTROL"; cat';
  const holder = spawn(SCRIPT, ['sh', '-c', report], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(holder, 'exit');
  for await (const line of createInterface(holder.stdout)) {
    const [, url, control] = /^ready (\S+) (.+)$/.exec(line) ?? [];
    if (!url || !control) continue;
    return {
      url,
      crash: () => promisify(execFile)('bash', [control, 'stop']),
      start: () => promisify(execFile)('bash', [control, 'start']),
      remove() {
        holder.stdin.end();
        return exited;
      },
    };
  }
  throw new Error('Postgres did not start');
}

import { execFile } from 'node:child_process';
import path from 'node:path';
import { buildServer } from '../../scripts/build-server';

export interface BuiltCommand {
  cli: string;
  build(): Promise<void>;
  /** Runs it to its end, with no settings but those given. */
  run(
    args: string[],
    env: Record<string, string>,
    input?: string,
  ): Promise<{ code: number | null; output: string }>;
}

/** A `lantern` of a test file's own, because browser tests may be running the one in `dist`. */
export function builtCommand(name: string): BuiltCommand {
  const folder = path.resolve(import.meta.dirname, '../../.generated', name);
  const cli = path.join(folder, 'cli.js');
  return {
    cli,
    build: () => buildServer(folder),
    run: (args, env, input = '') =>
      new Promise((resolve) => {
        const child = execFile(process.execPath, [cli, ...args], { env }, (_error, out, errors) =>
          resolve({ code: child.exitCode, output: out + errors }),
        );
        child.stdin?.on('error', () => {}).end(input);
      }),
  };
}

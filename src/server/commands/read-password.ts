import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { CommandError } from '../command-error';

/** Asks twice at a terminal, without showing it. Otherwise it is the first line of standard input. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  const unseen = new Writable({ write: (_typed, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: unseen, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done) throw new CommandError('No password was given. Type it, or pipe it to standard input.');
    return line.value;
  }

  try {
    const password = await ask('New password: ');
    if (terminal && password !== (await ask('Once more: ')))
      throw new CommandError('The two passwords differ.');
    return password;
  } finally {
    reader.close();
  }
}

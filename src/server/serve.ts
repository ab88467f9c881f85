import { CommandError } from './command-error';
import { readSettings } from './settings';
import { startServer } from './start-server';

export async function serve(args: string[]): Promise<void> {
  if (args.length > 0) throw new CommandError(`Unexpected argument "${args[0]}". Try lantern --help.`);
  // `on`, not `once`: npm passes on a Ctrl-C that the terminal has already sent.
  const askedToStop = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const server = await startServer(readSettings(process.env));
  console.log(`Lantern is running at ${server.url}`);
  await askedToStop;
  await server.stop();
  console.log('Lantern has stopped');
}

import { renderUnicodeCompact } from 'uqr';
import { CommandError } from './command-error';
import { readSettings } from './settings';
import { startServer } from './start-server';

function qrCode(url: string): string {
  const code = renderUnicodeCompact(url, { border: 3 });
  // White on black whatever the terminal's colours, or a light one would show it inverted.
  return process.stdout.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code;
}

export async function serve(args: string[]): Promise<void> {
  if (args.length > 0) throw new CommandError(`Unexpected argument "${args[0]}". Try lantern --help.`);
  // `on`, not `once`: npm passes on a Ctrl-C that the terminal has already sent.
  const askedToStop = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const settings = readSettings(process.env);
  const server = await startServer(settings);
  if (settings.PUBLIC_URL) {
    console.log(`Scan to open ${settings.PUBLIC_URL} on your phone:\n${qrCode(settings.PUBLIC_URL)}`);
  }
  console.log(`Lantern is running at ${server.url}`);
  await askedToStop;
  await server.stop();
  console.log('Lantern has stopped');
}

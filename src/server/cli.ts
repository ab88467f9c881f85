#!/usr/bin/env node
import { version } from '../../package.json';
import { CommandError } from './command-error';

interface Command {
  summary: string;
  run(args: string[]): Promise<void>;
}

// Loaded on demand, so that `--help` does not wait for a database driver.
const COMMANDS: Record<string, Command> = {
  serve: {
    summary: 'Serve the app and its API (the default)',
    run: async (args) => (await import('./serve')).serve(args),
  },
};

const HELP = `Usage: lantern [command]

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(16)}${summary}`)
  .join('\n')}

Options:
  -h, --help      Show this help
  -v, --version   Show the version

Settings are environment variables, such as PORT (3000), HOST (127.0.0.1), DATA_DIR (./data),
DATABASE_URL and PUBLIC_URL. All of them are in docs/hosting.md.`;

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version') || args.includes('-v')) return console.log(version);
  const [name = 'serve', ...rest] = args;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new CommandError(`Unknown command "${name}". Try lantern --help.`);
  await command.run(rest);
}

try {
  await main(process.argv.slice(2));
  process.exit(0);
} catch (error) {
  console.error(error instanceof CommandError ? error.message : error);
  process.exit(1);
}

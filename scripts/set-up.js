// Installs what is missing and builds what is stale. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { makeIfStale } from './make-if-stale.js';

const BUILD_INPUTS = [
  'src',
  'sw',
  'scripts',
  'public/robots.txt',
  'index.html',
  'manifest.webmanifest',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
];

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  // npm writes this last, so an install that was cut short does not count.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([folder, { version, optional, devOptional }]) =>
      !folder || optional || devOptional || installed[folder]?.version === version,
  );
}

if (!isInstalled()) {
  console.log('Installing packages...');
  run('npm ci --include=dev --no-audit --no-fund --ignore-scripts');
}
if (!process.argv.includes('--no-build')) {
  await makeIfStale('dist/.built-from', BUILD_INPUTS, () => run('npm run --silent build'));
}

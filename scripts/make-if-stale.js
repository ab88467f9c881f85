import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** @type {(entry: string) => string[]} */
const filesIn = (entry) =>
  statSync(entry).isDirectory()
    ? readdirSync(entry)
        .sort()
        .flatMap((name) => filesIn(path.join(entry, name)))
    : [entry];

/**
 * Runs `make` unless `stampFile` shows that it last ran on these same inputs. Contents are compared and not
 * times, which a checkout changes.
 * @param {string} stampFile
 * @param {string[]} inputs Files and folders.
 * @param {() => unknown} make
 */
export async function makeIfStale(stampFile, inputs, make) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  rmSync(stampFile, { force: true });
  await make();
  mkdirSync(path.dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, stamp);
}

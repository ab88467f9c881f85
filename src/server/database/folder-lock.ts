import { closeSync, mkdirSync, openSync } from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { CommandError } from '../command-error';

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(path.join(folder, 'lock'), 'a');
  } catch (error) {
    throw new CommandError(`Cannot write to DATA_DIR (${folder}): ${String(error)}`);
  }
}

/** The system holds the lock, so a crash frees it. Returns the function that unlocks. */
export function lockFolder(folder: string): () => void {
  const file = openLockFile(folder);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new CommandError(`Another Lantern is using ${folder}. Stop it, or set another DATA_DIR.`);
}

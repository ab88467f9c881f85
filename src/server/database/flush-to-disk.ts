import fs from 'node:fs';

export function flushToDisk(file: string): void {
  // Windows cannot flush a directory, nor a file that is open only for reading.
  const isDirectory = fs.statSync(file).isDirectory();
  if (isDirectory && process.platform === 'win32') return;
  const descriptor = fs.openSync(file, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

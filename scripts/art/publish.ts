import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** Writes a generated file where the app will find it at `url`. */
export async function publish(url: string, content: string | Uint8Array): Promise<void> {
  const file = path.join('public', url);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, content);
}

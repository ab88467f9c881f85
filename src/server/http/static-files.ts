import { readFile, stat } from 'node:fs/promises';
import type { Stats } from 'node:fs';
import path from 'node:path';
import type { Context, Handler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { appPage } from './app-page';
import { acceptsEncoding } from './compression';

const PRECOMPRESSED = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];

async function fileAt(file: string): Promise<Stats | null> {
  const stats = await stat(file).catch(() => null);
  return stats?.isFile() ? stats : null;
}

async function smallestForm(c: Context, file: string): Promise<{ file: string; encoding?: string }> {
  for (const { encoding, suffix } of PRECOMPRESSED) {
    if (acceptsEncoding(c, encoding) && (await fileAt(file + suffix)))
      return { file: file + suffix, encoding };
  }
  return { file };
}

async function sendFile(c: Context, file: string, { size, mtimeMs }: Stats): Promise<Response> {
  const tag = `W/"${size}-${mtimeMs}"`;
  c.header('ETag', tag);
  c.header('Vary', 'Accept-Encoding');
  // Only these have a hash in their name. All else, `sw.js` above all, is checked each time.
  c.header(
    'Cache-Control',
    c.req.path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
  );
  if (c.req.header('If-None-Match') === tag) return c.body(null, 304);

  const form = await smallestForm(c, file);
  c.header('Content-Type', getMimeType(file) ?? 'application/octet-stream');
  c.header('Content-Encoding', form.encoding);
  return c.body(await readFile(form.file));
}

/** Serves the built app. A path that is no file is one of its screens. */
export function staticFiles(appDir: string): Handler {
  const root = path.join(appDir, path.sep);
  return async (c) => {
    const file = path.join(root, c.req.path);
    const stats = file.startsWith(root) ? await fileAt(file) : null;
    if (stats) return sendFile(c, file, stats);
    // A page in place of a script or a picture would be cached as that file.
    if (/^\/(assets|art)\//.test(c.req.path))
      return c.text('Not found', 404, { 'Cache-Control': 'no-store' });
    return appPage(c, appDir);
  };
}

import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context, MiddlewareHandler } from 'hono';

const SMALLEST_WORTH_IT = 1024;
const compress = promisify(gzip);

export function acceptsEncoding(c: Context, encoding: string): boolean {
  return (c.req.header('Accept-Encoding') ?? '').split(',').some((entry) => {
    const [name, quality] = entry.replaceAll(' ', '').split(';q=');
    return name === encoding && Number(quality ?? 1) > 0;
  });
}

/** Compresses large JSON answers. A download is left alone, since it may be a stream too large to hold. */
export const compressJson: MiddlewareHandler = async (c, next) => {
  await next();
  const { headers, status } = c.res;
  const isJson = headers.get('Content-Type')?.startsWith('application/json');
  if (!isJson || headers.has('Content-Disposition') || !acceptsEncoding(c, 'gzip')) return;
  const body = new Uint8Array(await c.res.arrayBuffer());
  const large = body.length >= SMALLEST_WORTH_IT;
  c.res = new Response(large ? await compress(body) : body, { status, headers });
  c.header('Vary', 'Accept-Encoding', { append: true });
  if (large) c.header('Content-Encoding', 'gzip');
};

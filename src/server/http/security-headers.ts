import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { MiddlewareHandler } from 'hono';
import type { Services } from '../services';

/** The page paints its opening screen with a style of its own, before any file has arrived. */
function inlineStyleHashes(appDir: string): string[] {
  const page = path.join(appDir, 'index.html');
  const html = existsSync(page) ? readFileSync(page, 'utf8') : '';
  return [...html.matchAll(/<style>(.*?)<\/style>/gs)].map(
    // Browsers hash the text as parsed, which has no carriage returns.
    ([, style = '']) =>
      `'sha256-${createHash('sha256').update(style.replace(/\r\n?/g, '\n')).digest('base64')}'`,
  );
}

function contentSecurityPolicy({ settings, appDir }: Services): string {
  const sources = {
    'default-src': ["'none'"],
    'script-src': ["'self'"],
    'worker-src': ["'self'"],
    'style-src': ["'self'", ...inlineStyleHashes(appDir)],
    'img-src': ["'self'", 'blob:', 'data:'],
    'font-src': ["'self'"],
    'manifest-src': ["'self'"],
    'connect-src': ["'self'", ...(settings.SUPABASE_URL ? [new URL(settings.SUPABASE_URL).origin] : [])],
    'form-action': ["'self'"],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(sources)
    .map(([directive, allowed]) => [directive, ...allowed].join(' '))
    .join('; ');
}

/** On every answer: a worker obeys the policy that its script came with, and a cached page the one it was stored with. */
export function securityHeaders(services: Services): MiddlewareHandler {
  const headers = Object.entries({
    'Content-Security-Policy': contentSecurityPolicy(services),
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(self), microphone=(), geolocation=(), payment=(), usb=()',
    // An address may hold a share link or a reset token.
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'DENY',
    ...(services.settings.PUBLIC_URL?.startsWith('https:') && {
      'Strict-Transport-Security': 'max-age=31536000',
    }),
  });
  return async (c, next) => {
    await next();
    for (const [name, value] of headers) if (!c.res.headers.has(name)) c.res.headers.set(name, value);
  };
}

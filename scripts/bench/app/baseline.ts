import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'vite';

const ENTRY = 'virtual:baseline';
const SOURCE = `import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
createRoot(document.getElementById('root')).render(createElement('p', { id: 'shown' }, 'Ready'));`;

const PAGE =
  '<!doctype html><meta name="viewport" content="width=device-width"><div id="root"></div><script type="module" src="/app.js"></script>';

const WORKER = `addEventListener('install', (event) => event.waitUntil(caches.open('app').then((cache) => cache.addAll(['/', '/app.js']))));
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => event.respondWith(caches.match(event.request)));`;

async function bundle(): Promise<string> {
  process.env.NODE_ENV = 'production';
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'baseline',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? SOURCE : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: ENTRY } },
  });
  if (!('output' in result)) throw new Error('The baseline did not build');
  return result.output[0].code;
}

/** An empty React page with a service worker: the least that any such app can cost to open. */
export async function serveBaseline(): Promise<{ url: string; close(): void }> {
  const scripts: Record<string, string> = { '/app.js': await bundle(), '/sw.js': WORKER };
  const server = createServer(({ url = '' }, response) => {
    response.setHeader('Content-Type', scripts[url] ? 'text/javascript' : 'text/html');
    response.end(scripts[url] ?? PAGE);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address() as AddressInfo; // It listens on TCP.
  return { url: `http://127.0.0.1:${port}`, close: () => void server.close() };
}

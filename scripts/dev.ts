import { spawn } from 'node:child_process';
import { createServer } from 'vite';
import { buildArt } from './art/build-art';

const port = process.env.PORT ?? '3000';
const api = `http://127.0.0.1:${port}`;

await buildArt();
const server = spawn('tsx', ['watch', '--clear-screen=false', 'src/server/cli.ts'], {
  stdio: ['ignore', 'inherit', 'inherit'],
  env: { ...process.env, PORT: port },
});
process.on('exit', () => server.kill());

const proxy = { '/api/': api, '/auth/v1/': api, '/og/': api, '/healthz': api };
const vite = await createServer({ server: { proxy }, clearScreen: false });
await vite.listen();
console.log(`Open ${vite.resolvedUrls?.local[0]} for the app with hot reload.`);

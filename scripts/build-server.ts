import { chmod, cp } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'vite';

const ROOT = path.resolve(import.meta.dirname, '..');
const SOURCE = path.join(ROOT, 'src/server');

/** Each becomes `dist/server/<name>.js`. A worker thread needs an entry of its own. */
const ENTRIES = {
  cli: path.join(SOURCE, 'cli.ts'),
};

export async function buildServer(outDir = path.join(ROOT, 'dist/server')): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: true,
      // One flat folder, so that `paths.ts` finds the same files from whichever chunk it lands in.
      rolldownOptions: { input: ENTRIES, output: { chunkFileNames: '[name]-[hash].js' } },
    },
  });
  await cp(path.join(SOURCE, 'store/migrations'), path.join(outDir, 'store/migrations'), { recursive: true });
  await chmod(path.join(outDir, 'cli.js'), 0o755);
}

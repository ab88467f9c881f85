import { once } from 'node:events';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { WorkerOptions } from 'node:worker_threads';

const LONGEST_MS = 60_000;

function start(name: string, options: WorkerOptions): Worker {
  const extension = path.extname(import.meta.filename);
  const file = pathToFileURL(path.join(import.meta.dirname, `${name}-worker${extension}`));
  if (extension === '.js') return new Worker(file, options);
  // Run from source, a thread does not inherit the TypeScript loader.
  const load = `import('tsx/esm/api').then((tsx) => (tsx.register(), import(${JSON.stringify(file)})))`;
  return new Worker(load, { ...options, eval: true, execArgv: [] });
}

/** Runs `<name>-worker` until its first message. Each job has a thread of its own, whose memory goes with it. */
export async function inThread<Result>(name: string, workerData: unknown): Promise<Result> {
  // libheif prints its complaints, which would break up the log.
  const worker = start(name, { workerData, stdout: true });
  try {
    const [result] = await once(worker, 'message', { signal: AbortSignal.timeout(LONGEST_MS) });
    return result;
  } finally {
    await worker.terminate();
  }
}

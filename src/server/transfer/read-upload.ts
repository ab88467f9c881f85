import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { FileContents } from '#domain/import/file-contents';
import { ImportRefusal } from '#domain/import/import-refusal';
import { receiveReading } from '#domain/import/reader-messages';
import { createPace } from '#domain/pace';
import type { OpenFile } from './file-parts';

function startWorker(workerData: unknown): Worker {
  const extension = path.extname(import.meta.filename);
  const file = pathToFileURL(path.join(import.meta.dirname, `import-worker${extension}`));
  if (extension === '.js') return new Worker(file, { workerData });
  // Run from source, a thread does not inherit the TypeScript loader.
  const load = `import('tsx/esm/api').then((tsx) => (tsx.register(), import(${JSON.stringify(file)})))`;
  return new Worker(load, { workerData, eval: true, execArgv: [] });
}

function explained(error: NodeJS.ErrnoException): Error {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') return error;
  return new ImportRefusal('too_large', 'This file needs more memory than this server has.');
}

/** Reads the file in a thread of its own, so that the server goes on answering. */
export async function readUpload(upload: OpenFile, answers: Record<string, string>): Promise<FileContents> {
  const worker = startWorker({ upload, answers });
  try {
    return await receiveReading((receive, fail) => {
      worker.on('message', receive);
      worker.on('error', (error) => fail(explained(error)));
      worker.on('exit', () => fail(new Error('The thread ended without an answer')));
    }, createPace());
  } finally {
    await worker.terminate();
  }
}

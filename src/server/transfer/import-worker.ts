import { parentPort, workerData } from 'node:worker_threads';
import { readFile } from '#domain/import/read-file';
import { reportReading } from '#domain/import/reader-messages';
import { partsOf } from './file-parts';
import type { OpenFile } from './file-parts';

const { upload, answers }: { upload: OpenFile; answers: Record<string, string> } = workerData;

void reportReading(readFile(partsOf(upload), answers), (message) => parentPort?.postMessage(message));

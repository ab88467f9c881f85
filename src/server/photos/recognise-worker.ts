import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { readCardIndex } from '#vision/card-index';
import { recognise } from '#vision/recognise';
import type { Photo } from '#vision/recognise';

const { pixels, indexFile }: { pixels: Photo; indexFile: string } = workerData;
parentPort?.postMessage(recognise(pixels, readCardIndex(await readFile(indexFile))));

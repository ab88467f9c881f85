import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

const { width, height, data } = await decode({ buffer: workerData });
// heic-decode makes a plain buffer for each picture.
parentPort?.postMessage({ width, height, data }, [data.buffer as ArrayBuffer]);

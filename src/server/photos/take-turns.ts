import { ApiError } from '../http/api-error';

/** Runs `atOnce` tasks at a time. When `mayWait` are in line already, the next gets a 429. */
export function takeTurns(atOnce: number, mayWait: number): <T>(task: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (task) => {
    if (running < atOnce) running++;
    else if (waiting.length < mayWait) await new Promise<void>((resolve) => waiting.push(resolve));
    else {
      const message = 'The server is busy with other photos. Please try again in a moment.';
      throw new ApiError(429, 'busy', message, { 'Retry-After': '5' });
    }
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}

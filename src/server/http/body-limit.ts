import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { ApiError } from './api-error';

/** Refuses by the declared length, or as soon as a body without one has run past the limit. */
export function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError() {
      throw new ApiError(413, 'too_large', `body: must be at most ${maxSize.toLocaleString('en-US')} bytes`);
    },
  });
}

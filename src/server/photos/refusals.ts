import { PhotoRefusal } from '#domain/photos/photo-refusal';
import { ApiError } from '../http/api-error';

/** Turns a `PhotoRefusal` into the answer for it, naming the field. */
export function refusedAs(field: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof PhotoRefusal)) throw error;
    const message = `${field}: ${error.message}`;
    throw error.fault === 'too_large' || error.fault === 'too_many_pixels'
      ? new ApiError(413, 'too_large', message)
      : new ApiError(400, 'bad_input', message);
  };
}

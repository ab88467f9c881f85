import { PHOTO_FAULTS } from '#domain/photos/photo-refusal';
import { ApiError, OfflineError } from '#local/session/errors';
import { messageOf } from '#ui/use-action';

export function analysisFailure(error: unknown): string {
  if (error instanceof OfflineError) return error.message;
  if (error instanceof ApiError) {
    if (error.status === 413) return 'Image file is too large. Please try a smaller image (under 10MB).';
    if (error.status === 400) return PHOTO_FAULTS.unknown_format;
    // Our own 502 says how the AI failed. A proxy's has only its status.
    if (error.status === 502 && !error.message.startsWith('HTTP ')) return error.message;
    if (error.status >= 500) return 'Server error. Please try again in a moment.';
  }
  return `Failed to analyze image: ${messageOf(error).replace(/\.$/, '')}. Please try again.`;
}

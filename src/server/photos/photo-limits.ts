import type { RateLimit } from '../http/rate-limiter';

export const ANALYSIS_LIMIT: RateLimit = { name: 'photo-analysis', most: 120, seconds: 600 };
/** High enough for a device that offers years of photos to a restored server. */
export const UPLOAD_LIMIT: RateLimit = { name: 'photo-upload', most: 1200, seconds: 600 };

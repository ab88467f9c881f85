/** From the service worker to the page, while it fetches the app for offline use. */
export interface CachingProgress {
  type: 'caching';
  /** From 0 to 1. */
  share: number;
}

/** From the page to a waiting service worker. An old page sends it to a new worker, so it never changes. */
export interface TakeOver {
  type: 'take-over';
}

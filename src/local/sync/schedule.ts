const AFTER_EDIT_MS = 300;
const WHILE_VISIBLE_MS = 30_000;
const FIRST_RETRY_MS = 1_000;

/** Doubles to the usual interval. Jitter keeps devices from all returning to a recovered server at once. */
export function retryDelay(failures: number, random: number = Math.random()): number {
  return Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), WHILE_VISIBLE_MS) * (0.5 + random / 2);
}

export interface Schedule {
  /** Runs shortly, unless a retry is already waiting its turn. */
  soon(): void;
  /** Runs at once, after any run in progress, and tells whether that went well. */
  now(): Promise<boolean>;
  stop(): void;
}

/** Runs `job` at launch, on becoming visible or online, and on a timer while visible (rule 12). */
export function schedule(lock: string, job: () => Promise<void>): Schedule {
  const stopped = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let running: Promise<unknown> = Promise.resolve();
  let queued: Promise<boolean> | null = null;

  function after(delay: number, evenIfHidden = false): void {
    clearTimeout(timer);
    timer = setTimeout(() => (evenIfHidden || !document.hidden) && void now(), delay);
  }

  async function run(): Promise<boolean> {
    queued = null;
    if (stopped.signal.aborted) return false;
    clearTimeout(timer);
    timer = undefined;
    try {
      // Plain HTTP has no Web Locks. Rule 11 keeps two tabs safe without them, only less thrifty.
      await (navigator.locks ? navigator.locks.request(lock, job) : job());
      failures = 0;
    } catch {
      failures++;
    }
    // A timer that is set by now was set by an edit made during the run.
    if (failures > 0) after(retryDelay(failures));
    else if (timer === undefined) after(WHILE_VISIBLE_MS);
    return failures === 0;
  }

  function now(): Promise<boolean> {
    queued ??= running.then(run);
    running = queued;
    return queued;
  }

  const { signal } = stopped;
  addEventListener('online', now, { signal });
  addEventListener('offline', now, { signal });
  document.addEventListener('visibilitychange', now, { signal });
  void now();

  return {
    now,
    soon: () => failures === 0 && after(AFTER_EDIT_MS, true),
    stop: () => stopped.abort(),
  };
}

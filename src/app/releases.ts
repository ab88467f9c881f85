import { Workbox } from 'workbox-window';
import type { CachingProgress, TakeOver } from '#domain/worker-messages';
import { releaseChanged } from '#local/state/release-slice';
import { store } from '#local/state/store';
import { toast } from '#ui/Toast';

const LOOK_EVERY_MS = 60 * 60 * 1000;
const TAKE_OVER_MS = 8_000;

const report = (change: Parameters<typeof releaseChanged>[0]): void =>
  void store.dispatch(releaseChanged(change));

/** Registers the service worker, and reports its first caching and any release that waits. */
export function watchReleases(): void {
  // Plain HTTP has no service worker, and the dev server has no built one.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const worker = new Workbox('/sw.js');
  const installed = (): boolean => store.getState().release.offlineReady;
  report({ offlineReady: navigator.serviceWorker.controller !== null });
  // A forced reload bypasses the worker for this one page, though everything is cached.
  void navigator.serviceWorker
    .getRegistration()
    .then((registration) => registration?.active?.state === 'activated' && report({ offlineReady: true }));

  navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<CachingProgress>) => {
    if (data.type === 'caching' && !installed()) report({ caching: data.share });
  });
  worker.addEventListener('redundant', () => report({ caching: null }));
  worker.addEventListener('waiting', () => report({ updateWaiting: true }));
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // Another tab took the update. This one may hold an open editor, so it is asked and not reloaded.
    if (installed()) return report({ updateWaiting: true });
    report({ caching: null, offlineReady: true });
    toast('Lantern is ready to work offline.');
  });
  // A chunk of this release is gone once a newer one has replaced it.
  addEventListener('vite:preloadError', () => void lookForRelease());

  // An installed app can stay open for weeks. Registering again also retries a first caching that broke off.
  let lookedAt = Date.now();
  async function lookForRelease(): Promise<void> {
    lookedAt = Date.now();
    await navigator.serviceWorker
      .register('/sw.js')
      .then(async (registration) => {
        await registration.update();
        // Workbox stops watching after one late update, even if that one's download broke off.
        const reportIfWaiting = (): unknown =>
          registration.waiting && registration.active && report({ updateWaiting: true });
        registration.installing?.addEventListener('statechange', reportIfWaiting);
        reportIfWaiting();
      })
      .catch(() => undefined);
  }
  const lookIfDue = (): unknown =>
    !document.hidden && (!installed() || Date.now() - lookedAt > LOOK_EVERY_MS) && lookForRelease();
  document.addEventListener('visibilitychange', lookIfDue);
  addEventListener('online', lookIfDue);
  worker.register({ immediate: true }).catch(console.warn);
}

/** Only the user's tap leads here. Drafts and the outbox are on disk, so the reload loses nothing. */
export async function takeUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'take-over' } satisfies TakeOver);
  // A browser holds the new worker back while the old one is busy with this page. The tap must not seem ignored.
  setTimeout(() => location.reload(), TAKE_OVER_MS);
}

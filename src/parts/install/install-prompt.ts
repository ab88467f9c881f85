import { createSignal } from '#ui/signal';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPrompt;
  }
}

/** The browser offers this once, soon after the page loads, so `index.html` loads this module with the app. */
export const installPrompt = createSignal<InstallPrompt | null>(null);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installPrompt.set(event);
});
addEventListener('appinstalled', () => installPrompt.set(null));

import { store } from '../state/store';

/** True once this device holds all that the server does. With `patienceMs`, it stops waiting after that long. */
export async function catchUp(patienceMs?: number): Promise<boolean> {
  if (!navigator.onLine || store.getState().sync.trouble === 'erased') return false;
  const syncing = import('../sync/run-sync').then(({ syncNow }) => syncNow());
  if (patienceMs === undefined) return syncing;
  return Promise.race([syncing, new Promise<boolean>((resolve) => setTimeout(resolve, patienceMs, false))]);
}

/** For work that is better with the other devices' changes, and right without them. */
export const BRIEFLY_MS = 5_000;

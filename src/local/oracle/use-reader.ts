import { use } from 'react';
import { loadGrimoire } from '../grimoire';
import type { Reader } from './built-in-reader';

let loading: Promise<Reader> | undefined;

async function loadReader(): Promise<Reader> {
  const [{ createReader }, grimoire] = await Promise.all([import('./built-in-reader'), loadGrimoire()]);
  return createReader(grimoire);
}

/** Suspends until the built-in reader and its lore are here. */
export function useReader(): Reader {
  return use((loading ??= loadReader()));
}

import { bytesToHex } from '@noble/hashes/utils.js';

/** A source of uniform 32-bit numbers. */
export type Entropy = () => number;

// `getRandomValues`, unlike `randomUUID`, also exists on plain HTTP.
export const secureEntropy: Entropy = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export function randomId(bytes = 16): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** A uniform integer from 0 to `bound - 1`. Numbers from the uneven top of the range are drawn again. */
export function randomBelow(bound: number, entropy: Entropy = secureEntropy): number {
  const even = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const number = entropy();
    if (number < even) return number % bound;
  }
}

/** `count` different items, in random order. */
export function sample<T>(items: readonly T[], count: number, entropy: Entropy = secureEntropy): T[] {
  const left = [...items];
  const taken: T[] = [];
  while (taken.length < count && left.length > 0)
    taken.push(...left.splice(randomBelow(left.length, entropy), 1));
  return taken;
}

import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import type { Settings } from '../settings';

interface Cost {
  N: number;
  r: number;
  p: number;
}

// Node has four worker threads, and files and compression need some of them.
const MOST_AT_ONCE = 2;

/** It is stored with each hash, so `PASSWORD_COST` can change at any time. */
function costOf({ PASSWORD_COST }: Settings): Cost {
  return { N: 2 ** PASSWORD_COST, r: 8, p: 3 };
}

let running = 0;
const waiting: (() => void)[] = [];

async function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  if (running < MOST_AT_ONCE) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await new Promise((resolve, reject) => {
      // Keyboards differ in how they compose an accented letter.
      scrypt(
        password.normalize('NFKC'),
        salt,
        32,
        { ...cost, maxmem: 256 * cost.N * cost.r },
        (error, key) => (error ? reject(error) : resolve(key)),
      );
    });
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

export async function hashPassword(password: string, settings: Settings): Promise<string> {
  const cost = costOf(settings);
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, cost);
  return ['scrypt', cost.N, cost.r, cost.p, salt, key.toString('base64url')].join('$');
}

/** Takes as long without a hash as with one, so the time does not tell whether an account exists. */
export async function passwordMatches(
  password: string,
  hash: string | undefined,
  settings: Settings,
): Promise<boolean> {
  const [, N, r, p, salt = '', expected] = hash?.split('$') ?? [];
  const key = await derive(
    password,
    salt,
    expected ? { N: Number(N), r: Number(r), p: Number(p) } : costOf(settings),
  );
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, 'base64url'));
}

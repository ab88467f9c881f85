import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  N: number;
  r: number;
  p: number;
}

// 32 MB for each hash. The cost is stored with it, so a later release can raise it.
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
// Node has four worker threads, and files and compression need some of them.
const MOST_AT_ONCE = 2;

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

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** Takes as long without a hash as with one, so the time does not tell whether an account exists. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  const [, N, r, p, salt = '', expected] = hash?.split('$') ?? [];
  const key = await derive(password, salt, expected ? { N: Number(N), r: Number(r), p: Number(p) } : COST);
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, 'base64url'));
}

import { around, between, distance } from './geometry';
import type { Circle, Point } from './geometry';

/** Null traces round the ring. */
const HEADINGS = new Map<string, Point | null>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
  [' ', null],
]);
/** A tap carries the light this long, so that nobody has to hold a key. */
const GLIDE_MS = 400;
const RADII_PER_MS = 0.002;
const CENTRE = { x: 0, y: 0 };

export interface KeyTracer {
  /** False for a key that does not trace. */
  press(key: string, now: number): boolean;
  release(key: string): void;
  releaseAll(): void;
  /** Where the light has got to, or null when no key moves it. */
  advance(ring: Circle, now: number): Point | null;
}

export function createKeyTracer(): KeyTracer {
  const held = new Set<string>();
  let heading: Point | null = null;
  let pressedAt = -Infinity;
  let advancedAt: number | null = null;
  let traced = 0;
  let hand: Point = CENTRE;

  return {
    press(key, now) {
      if (!HEADINGS.has(key)) return false;
      held.add(key);
      heading = HEADINGS.get(key) ?? null;
      pressedAt = now;
      return true;
    },
    release: (key) => void held.delete(key),
    releaseAll: () => held.clear(),
    advance(ring, now) {
      if (held.size === 0 && now - pressedAt > GLIDE_MS) return (advancedAt = null);
      const elapsed = Math.min(now - (advancedAt ?? now), GLIDE_MS / 4);
      advancedAt = now;
      traced += elapsed;
      const step = elapsed * RADII_PER_MS;
      hand = heading
        ? { x: hand.x + heading.x * step, y: hand.y + heading.y * step }
        : between(hand, around(CENTRE, 0.7, traced / 600), 2 * step);
      hand = between(CENTRE, hand, Math.min(1, 0.8 / (distance(CENTRE, hand) || 1)));
      // The light curls about the hand, so it still moves when the hand has reached the ring.
      const { x, y } = around(hand, 0.26, -traced / 130);
      return { x: ring.x + x * ring.radius, y: ring.y + y * ring.radius };
    },
  };
}

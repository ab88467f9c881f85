import { around, between, distance, easeOut, TURN } from './geometry';
import type { Circle, Point } from './geometry';
import { stamp } from './sprites';
import type { Light, Palette } from './sprites';

const GATHER_MS = 1_400;
const FLARE_MS = 1_800;
/** In radii of the ring. */
const FURTHEST = 0.72;
const NEAREST_NEIGHBOUR = 0.25;

/** Its points are in radii from the ring's centre, so that it follows the ring when the screen turns. */
interface Star {
  from: Point;
  home: Point;
  born: number;
  size: number;
  hue: Light;
  joins: Star | undefined;
}

export interface Constellation {
  sow(at: Point, ring: Circle, hue: Light, now: number): void;
  flare(now: number): void;
  /** False once every star is at rest. */
  paint(pen: CanvasRenderingContext2D, ring: Circle, now: number): boolean;
}

const CENTRE = { x: 0, y: 0 };

function withinRing(point: Point): Point {
  return between(CENTRE, point, Math.min(1, FURTHEST / (distance(CENTRE, point) || 1)));
}

/** Near to where the hand passed, and clear of the others: even a scribble on one spot makes a figure. */
function homeFor(from: Point, taken: Point[]): Point {
  const wanted = withinRing(between(CENTRE, from, 0.7));
  let home = wanted;
  for (let tries = 1; tries <= 80; tries++) {
    home = withinRing(around(wanted, 0.12 + tries * 0.014, Math.random() * TURN));
    if (taken.every((other) => distance(other, home) > NEAREST_NEIGHBOUR)) break;
  }
  return home;
}

/** With `still`, stars appear in their places and do not flare. */
export function createConstellation({ gold, white }: Palette, still: boolean): Constellation {
  const stars: Star[] = [];
  let flaredAt = -Infinity;

  return {
    sow(at, ring, hue, now) {
      const from = { x: (at.x - ring.x) / ring.radius, y: (at.y - ring.y) / ring.radius };
      const home = homeFor(
        from,
        stars.map((star) => star.home),
      );
      const [joins] = [...stars].sort((a, b) => distance(a.home, home) - distance(b.home, home));
      stars.push({
        from,
        home,
        joins,
        hue,
        born: still ? -Infinity : now,
        size: 16 + 22 * Math.random() ** 2,
      });
    },
    flare(now) {
      if (!still) flaredAt = now;
    },
    paint(pen, ring, now) {
      const flare = Math.sin(Math.PI * easeOut((now - flaredAt) / FLARE_MS));
      const gathered = (star: Star): number => easeOut((now - star.born) / GATHER_MS);
      const placeOf = (star: Star): Point => {
        const { x, y } = between(star.from, star.home, gathered(star));
        return { x: ring.x + x * ring.radius, y: ring.y + y * ring.radius };
      };

      pen.globalAlpha = 0.7 + 0.3 * flare;
      pen.strokeStyle = gold.color;
      pen.lineWidth = 1 + flare;
      pen.beginPath();
      for (const star of stars) {
        if (!star.joins) continue;
        const from = placeOf(star.joins);
        const to = between(from, placeOf(star), gathered(star) ** 4);
        pen.moveTo(from.x, from.y);
        pen.lineTo(to.x, to.y);
      }
      pen.stroke();

      for (const star of stars) {
        const at = placeOf(star);
        const size = star.size * (1.6 - 0.6 * gathered(star) + 0.8 * flare);
        stamp(pen, star.hue.glow, at, size * 2, 0.9);
        stamp(pen, white.star, at, size, 1);
      }
      return now - flaredAt < FLARE_MS || stars.some((star) => gathered(star) < 1);
    },
  };
}

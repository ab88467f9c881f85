import { around, TURN } from './geometry';
import type { Point } from './geometry';
import { stamp } from './sprites';
import type { Light } from './sprites';

const MOST_SPARKS = 140;
const FALL_PX = 26;

interface Spark {
  from: Point;
  angle: number;
  reach: number;
  size: number;
  born: number;
  life: number;
  light: Light;
}

export interface Sparks {
  scatter(from: Point, light: Light, count: number, reach: number, now: number): void;
  /** False once the last has gone out. */
  paint(pen: CanvasRenderingContext2D, now: number): boolean;
}

export function createSparks(): Sparks {
  let sparks: Spark[] = [];
  return {
    scatter(from, light, count, reach, now) {
      for (let made = 0; made < count; made++) {
        sparks.push({
          from,
          light,
          angle: Math.random() * TURN,
          reach: reach * (0.2 + 0.8 * Math.random()),
          size: 8 + 18 * Math.random() ** 3,
          born: now,
          life: 700 + 900 * Math.random(),
        });
      }
    },
    paint(pen, now) {
      sparks = sparks.filter(({ born, life }) => now - born < life).slice(-MOST_SPARKS);
      for (const { from, angle, reach, size, born, life, light } of sparks) {
        const age = (now - born) / life;
        const at = around(from, reach * (1 - (1 - age) ** 3), angle);
        at.y += FALL_PX * age ** 2;
        stamp(
          pen,
          light.star,
          at,
          size * (1 - age / 2),
          (1 - age ** 2) * (0.8 + 0.2 * Math.sin(age * 24 + reach)),
        );
      }
      return sparks.length > 0;
    },
  };
}

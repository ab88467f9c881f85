import { between, distance } from './geometry';
import type { Point } from './geometry';
import { stamp } from './sprites';
import type { Light, Palette } from './sprites';

const BEAD_EVERY_PX = 5;
const GLOW_EVERY_BEADS = 3;
/** Bounds the work in a frame, however fast the hand. */
const MOST_BEADS = 260;

interface Bead extends Point {
  at: number;
  stroke: number;
  glow: Light | null;
}

export interface Trail {
  extend(to: Point, hue: Light, now: number): void;
  lift(): void;
  /** False once nothing is left of it. */
  paint(pen: CanvasRenderingContext2D, now: number): boolean;
}

/** One filled shape, as wide at each bead as that bead is fresh. */
function ribbon(pen: CanvasRenderingContext2D, beads: Bead[], widthAt: (index: number) => number): void {
  const edge = (index: number, side: number): void => {
    const bead = beads[index];
    if (!bead) return;
    const [before, after] = [beads[index - 1] ?? bead, beads[index + 1] ?? bead];
    const reach = (side * widthAt(index)) / 2 / (distance(before, after) || 1);
    pen.lineTo(bead.x - (after.y - before.y) * reach, bead.y + (after.x - before.x) * reach);
  };
  pen.beginPath();
  for (let index = 0; index < beads.length; index++) edge(index, 1);
  for (let index = beads.length - 1; index >= 0; index--) edge(index, -1);
  pen.fill();
}

export function createTrail({ gold, white }: Palette, lifeMs: number): Trail {
  let beads: Bead[] = [];
  let stroke = 0;
  let count = 0;
  let last: { point: Point; middle: Point; at: number } | null = null;

  function paintStroke(pen: CanvasRenderingContext2D, line: Bead[], now: number): void {
    const fresh = line.map(({ at }, index) => Math.min(1, 1 - (now - at) / lifeMs, (index + 1) / 24));
    line.forEach((bead, index) => {
      const share = fresh[index] ?? 0;
      if (bead.glow) stamp(pen, bead.glow.glow, bead, 36 + 48 * share, 0.4 * Math.sqrt(share));
    });
    for (const [light, width, alpha] of [
      [gold, 13, 0.16],
      [gold, 6.5, 0.6],
      [white, 2.4, 0.95],
    ] as const) {
      pen.globalAlpha = alpha;
      pen.fillStyle = light.color;
      ribbon(pen, line, (index) => width * (fresh[index] ?? 0) * Math.min(1, (line.length - index) / 3));
    }
  }

  return {
    extend(to, hue, now) {
      const from = last ?? { point: to, middle: to, at: now };
      if (last && distance(from.point, to) < 2) return;
      // A curve from midpoint to midpoint takes the corners off a stroke that arrives as straight pieces.
      const middle = between(from.point, to, 0.5);
      const steps = Math.ceil(distance(from.middle, middle) / BEAD_EVERY_PX);
      const since = Math.max(from.at, now - lifeMs / 8);
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        const point = between(
          between(from.middle, from.point, share),
          between(from.point, middle, share),
          share,
        );
        // The glow is gold and the hue of the phase by turns.
        const glow = count++ % GLOW_EVERY_BEADS ? null : count % 2 ? hue : gold;
        beads.push({ ...point, at: since + (now - since) * share, stroke, glow });
      }
      last = { point: to, middle, at: now };
    },
    lift() {
      last = null;
      stroke++;
    },
    paint(pen, now) {
      beads = beads.filter(({ at }) => now - at < lifeMs).slice(-MOST_BEADS);
      for (const each of new Set(beads.map((bead) => bead.stroke))) {
        paintStroke(
          pen,
          beads.filter((bead) => bead.stroke === each),
          now,
        );
      }
      const tip = beads.at(-1);
      if (!tip) return false;
      const fresh = Math.max(0, 1 - (now - tip.at) / lifeMs) ** 2;
      // Wider than a fingertip, so that it shows around one.
      stamp(pen, gold.glow, tip, 150, 0.75 * fresh);
      stamp(pen, white.star, tip, 64 * fresh, fresh);
      return true;
    },
  };
}

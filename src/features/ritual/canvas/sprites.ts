import type { Point } from './geometry';

const SPRITE_PX = 96;
const HALF = SPRITE_PX / 2;

/** One colour of light, painted once, so that a frame only has to copy it. */
export interface Light {
  color: string;
  glow: HTMLCanvasElement;
  star: HTMLCanvasElement;
}

type Pen = CanvasRenderingContext2D;

function paintGlow(pen: Pen, radius: number): void {
  const fall = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (let stop = 0; stop <= 10; stop++)
    fall.addColorStop(stop / 10, `rgb(0 0 0 / ${(1 - stop / 10) ** 2.4})`);
  pen.fillStyle = fall;
  pen.fillRect(-HALF, -HALF, SPRITE_PX, SPRITE_PX);
}

function paintStar(pen: Pen): void {
  paintGlow(pen, HALF * 0.6);
  pen.fillStyle = 'black';
  pen.moveTo(0, -HALF);
  for (let ray = 0; ray < 4; ray++) {
    pen.bezierCurveTo(1.2, -1.2, 1.2, -1.2, HALF, 0);
    pen.rotate(Math.PI / 2);
  }
  pen.fill();
}

/** The shape is painted as a mask and then filled, because a gradient to `transparent` passes through grey. */
function sprite(color: string, paintMask: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SPRITE_PX, height: SPRITE_PX });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  pen.translate(HALF, HALF);
  paintMask(pen);
  pen.globalCompositeOperation = 'source-in';
  pen.fillStyle = color;
  pen.fillRect(-HALF, -HALF, SPRITE_PX, SPRITE_PX);
  return canvas;
}

/** `themeColor` is a `var(--name)`, which a canvas cannot read by itself. */
export function makeLight(themeColor: string): Light {
  const color = getComputedStyle(document.documentElement).getPropertyValue(themeColor.slice(4, -1)).trim();
  return { color, glow: sprite(color, (pen) => paintGlow(pen, HALF)), star: sprite(color, paintStar) };
}

export function stamp(pen: Pen, image: HTMLCanvasElement, at: Point, size: number, alpha: number): void {
  pen.globalAlpha = Math.min(1, Math.max(0, alpha));
  pen.drawImage(image, at.x - size / 2, at.y - size / 2, size, size);
}

export interface Palette {
  gold: Light;
  white: Light;
}

import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { CardId } from '#domain/cards/card';
import { drawMark } from './mark';
import { publish } from './publish';
import { sourceArtPath } from './source-art';

const CARD = { width: 300, height: 527 };

type Laid = [card: CardId, x: number, y: number, scale: number, turn?: number];

interface Scene {
  name: string;
  width: number;
  height: number;
  /** Placed from the centre. */
  cards: Laid[];
}

const GRIMOIRE: CardId[] = [
  'the-fool',
  'the-magician',
  'the-high-priestess',
  'the-empress',
  'the-lovers',
  'strength',
  'the-hermit',
  'the-moon',
  'the-sun',
];

const SCENES: Scene[] = [
  { name: 'daily-card', width: 720, height: 1280, cards: [['the-star', 0, 70, 1.55]] },
  {
    name: 'grimoire',
    width: 720,
    height: 1280,
    cards: GRIMOIRE.map((card, i) => [card, ((i % 3) - 1) * 204, (Math.floor(i / 3) - 1) * 340 + 80, 0.6]),
  },
  {
    name: 'spread',
    width: 1280,
    height: 800,
    cards: [
      ['the-hermit', -340, 100, 0.9, -7],
      ['the-sun', 340, 100, 0.9, 7],
      ['the-star', 0, 75, 0.9],
    ],
  },
];

const embed = (type: string, bytes: Buffer): string => `data:${type};base64,${bytes.toString('base64')}`;

function drawCard([card, x, y, scale, turn = 0]: Laid): string {
  const art = embed('image/png', readFileSync(sourceArtPath(card)));
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale}) translate(${-CARD.width / 2} ${-CARD.height / 2})">
<image href="${art}" width="${CARD.width}" height="${CARD.height}" clip-path="url(#card)"/></g>`;
}

function drawScene({ width, height, cards }: Scene): string {
  const stars = Array.from({ length: 90 }, (_, i) => {
    const [x, y] = [(i * i * 0.618034) % 1, (i * 0.754878) % 1];
    return `<circle cx="${x * width}" cy="${y * height}" r="${1 + (i % 3) / 2}" opacity="${0.2 + (i % 5) / 8}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
<radialGradient id="sky" r=".75"><stop stop-color="#40317a"/><stop offset="1" stop-color="#0e0b24"/></radialGradient>
<clipPath id="card"><rect width="${CARD.width}" height="${CARD.height}" rx="16"/></clipPath>
<rect width="100%" height="100%" fill="url(#sky)"/><g fill="#f3d9a0">${stars.join('')}</g>
<svg x="${width / 2 - 70}" y="50" width="140" height="140">${drawMark({ background: false, scale: 1 })}</svg>
<g transform="translate(${width / 2} ${height / 2})">${cards.map(drawCard).join('')}</g></svg>`;
}

/** The pictures in a browser's install sheet. They hold no text, so the build needs no browser and no font. */
export async function buildScreenshots(): Promise<void> {
  for (const scene of SCENES) {
    const picture = sharp(Buffer.from(drawScene(scene))).jpeg({ quality: 82 });
    await publish(`/screenshots/${scene.name}.jpg`, await picture.toBuffer());
  }
}

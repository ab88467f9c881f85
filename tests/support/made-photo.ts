import sharp, { type OverlayOptions } from 'sharp';
import type { DrawnCard } from '#domain/readings/spread';
import type { Photo } from '#vision/recognise';
import { sourceArtPath } from '../../scripts/art/source-art';

export interface PhotoOptions {
  width?: number;
  height?: number;
  /** Picks the cloth and how untidily each card lies. */
  seed?: number;
  /** A card's width in pixels. By default, as large as fits. */
  cardWidth?: number;
}

const CARD_HEIGHT = 1.7;
/** From one position to the next, in card sizes. */
const SPACING = { x: 1.2, y: 1.12 };
const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };

/**
 * A JPEG of the app's own art laid on a checked cloth, a little askew and unevenly lit. Later cards lie on
 * earlier ones. Make `cards` with `layCards(positions, draws)`; none gives a bare table.
 */
export async function makePhoto(cards: readonly DrawnCard[], options: PhotoOptions = {}): Promise<Buffer> {
  const { width = 1600, height = 1200, seed = 1 } = options;
  let state = seed * 7919 + 13;
  const wobble = (most: number): number => {
    state = (state * 48271) % 2147483647;
    return (state / 2147483647 - 0.5) * 2 * most;
  };

  const across = rangeOf(cards.map(({ x }) => x * SPACING.x));
  const down = rangeOf(cards.map(({ y }) => y * SPACING.y * CARD_HEIGHT));
  const cardWidth =
    options.cardWidth ?? Math.floor(Math.min(width / (across.span + 2.1), height / (down.span + 2.3), 360));

  const layers: OverlayOptions[] = [];
  for (const card of cards) {
    const { data, info } = await sharp(await printCard(card, cardWidth))
      .rotate(card.rotation + (card.reversed ? 180 : 0) + wobble(4), { background: CLEAR })
      .png({ compressionLevel: 0 })
      .toBuffer({ resolveWithObject: true });
    const x = card.x * SPACING.x - across.middle + wobble(0.04);
    const y = card.y * SPACING.y * CARD_HEIGHT - down.middle + wobble(0.04);
    layers.push({
      input: data,
      left: Math.round((width - info.width) / 2 + x * cardWidth),
      top: Math.round((height - info.height) / 2 + y * cardWidth),
    });
  }

  const raw = { width, height, channels: 3 } as const;
  const pixels = await sharp(weaveCloth(width, height, wobble), { raw })
    .composite(layers)
    .removeAlpha()
    .raw()
    .toBuffer();
  for (let i = 0; i < pixels.length; i++) pixels[i]! *= 0.95 - (0.3 * ((i / 3) % width)) / width;
  return sharp(pixels, { raw }).blur(0.8).jpeg({ quality: 80 }).toBuffer();
}

/** An image file as `recognise` takes it. */
export async function decodePhoto(file: Buffer): Promise<Photo> {
  const { data, info } = await sharp(file)
    .autoOrient()
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

function rangeOf(values: number[]): { middle: number; span: number } {
  const [least, most] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];
  return { middle: (least + most) / 2, span: most - least };
}

function printCard({ card }: DrawnCard, width: number): Promise<Buffer> {
  const border = Math.round(width * 0.045);
  const paper = '#f1e9d6';
  return sharp(sourceArtPath(card))
    .resize(width - 2 * border, Math.round(width * CARD_HEIGHT) - 2 * border, { fit: 'fill' })
    .flatten({ background: paper })
    .extend({ top: border, bottom: border, left: border, right: border, background: paper })
    .ensureAlpha()
    .png({ compressionLevel: 0 })
    .toBuffer();
}

function weaveCloth(width: number, height: number, wobble: (most: number) => number): Buffer {
  const dye = [90 + wobble(50), 70 + wobble(40), 90 + wobble(50)];
  const check = 50 + wobble(20);
  const cloth = Buffer.alloc(width * height * 3);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const stripes = (Math.floor((x + y * 0.2) / check) % 2) + (Math.floor(y / check) % 2);
      const shade = 0.8 + 0.3 * stripes + wobble(0.08);
      for (const channel of dye) cloth[at++] = channel * shade;
    }
  }
  return cloth;
}

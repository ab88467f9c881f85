import { createRequire } from 'node:module';
import { imageMap } from '@cometpisces/tarot-kit-images';
import type { CardId } from '#domain/cards/card';

const require = createRequire(import.meta.url);
const files: Record<CardId, string> = imageMap;

/** The path of a card's 1909 picture: a PNG of 300x527. */
export function sourceArtPath(id: CardId): string {
  return require.resolve(`@cometpisces/tarot-kit-images/images/${files[id]}`);
}

import { DECK } from '#domain/cards/deck';
import { align, type Alignment } from './align';
import { findBlobs, thinBlobs } from './blobs';
import { findCandidates, roughPose } from './candidates';
import { INDEXED_WIDTHS, type CardIndex } from './card-index';
import { BLOB_MARGIN } from './descriptor';
import { isReversed, leftToRight, type FoundCard } from './found-card';
import { matchBlobs, type Match } from './matches';
import { distance, invert, isOnPaper, mapPoint, outlineOf, widthOf, type Point, type Pose } from './pose';
import { buildPyramid, type Level, type Photo } from './pyramid';

export type { FoundCard, Photo };

/** Reduce a photo's longer side to this many pixels first. More is accepted, but only costs time. */
export const RECOGNITION_SIZE = 1600;
/** Ask the user to check a card whose confidence is below this. */
export const DOUBTFUL_BELOW = 0.6;

const LEAST_CONFIDENCE = 0.45;
const SQUARE = 32;
const BLOBS_PER_SQUARE = 6;
const MOST_BLOBS = 6000;
/** A level is left once this many candidates have come to nothing. */
const MOST_FAILURES = 16;

interface Find extends Alignment {
  card: number;
  toCard: Pose;
}

/** The Rider-Waite-Smith cards in an upright photo, from left to right. Each card is found at most once. */
export function recognise(image: Photo, index: CardIndex): FoundCard[] {
  const { width, height, data } = image;
  if (
    !Number.isInteger(width) ||
    !Number.isInteger(height) ||
    width < 0 ||
    data.length !== width * height * 4
  ) {
    throw new Error(`${data.length} bytes are not an RGBA image of ${width}x${height}`);
  }
  const pyramid = buildPyramid(image, RECOGNITION_SIZE);
  const finds: Find[] = [];
  const tried = new Set<string>();
  let matches: Match[] = [];
  // Coarse levels are cheap, and a card found in one need not be searched in the finer ones.
  for (const level of pyramid.toReversed()) {
    if (isTooFine(level, finds)) break;
    const { scale } = level;
    const open = findBlobs(level, BLOB_MARGIN).filter(
      ({ x, y }) => !isTaken({ x: x * scale, y: y * scale }, finds),
    );
    let blobs = thinBlobs(open, SQUARE, BLOBS_PER_SQUARE);
    for (let most = BLOBS_PER_SQUARE - 1; blobs.length > MOST_BLOBS && most > 0; most--) {
      blobs = thinBlobs(blobs, SQUARE, most);
    }
    matches = matches.concat(matchBlobs(level, blobs, index));
    while (findMore(pyramid, index, matches, finds, tried)) {
      matches = matches.filter((match) => !isTaken(match, finds));
    }
  }
  return finds.map(describeFind).sort(leftToRight);
}

/** The cards of a spread are all of a size, so levels that show them larger than the index does add nothing. */
function isTooFine(level: Level, finds: readonly Find[]): boolean {
  return finds.length > 0 && finds.every(({ pose }) => widthOf(pose) / level.scale > 1.5 * INDEXED_WIDTHS[0]);
}

function isTaken({ x, y }: Point, finds: readonly Find[]): boolean {
  return finds.some(({ toCard }) => isOnPaper(mapPoint(toCard, x, y)));
}

/** Adds to `finds` the candidates that prove to be cards, and says whether there were any. */
function findMore(
  pyramid: readonly Level[],
  index: CardIndex,
  matches: readonly Match[],
  finds: Find[],
  tried: Set<string>,
): boolean {
  const before = finds.length;
  let failures = 0;
  for (const candidate of findCandidates(matches)) {
    const { card } = candidate;
    if (finds.some((find) => find.card === card)) continue;
    if (candidate.matches.filter((match) => isTaken(match, finds)).length * 2 > candidate.matches.length)
      continue;
    const rough = roughPose(candidate);
    const centre = mapPoint(rough, 0, 0);
    const covers = finds
      .map(({ pose }) => pose)
      .filter((pose) => distance(mapPoint(pose, 0, 0), centre) < widthOf(pose) + widthOf(rough));
    const attempt = `${card} ${candidate.support} ${covers.length}`;
    const alignment = tried.has(attempt) ? null : align(pyramid, index.sketches[card]!, rough, covers);
    tried.add(attempt);
    if (alignment && confidenceOf(alignment) >= LEAST_CONFIDENCE) {
      finds.push({ ...alignment, card, toCard: invert(alignment.pose) });
    } else if (++failures === MOST_FAILURES) break;
  }
  return finds.length > before;
}

/** A small part of a card can resemble another by chance, so it has to match better than a whole one. */
function confidenceOf({ likeness, visible }: Alignment): number {
  return likeness * visible ** 0.25;
}

function describeFind(find: Find): FoundCard {
  const top = mapPoint(find.pose, 0, -0.5);
  const bottom = mapPoint(find.pose, 0, 0.5);
  const angle = ((Math.atan2(top.x - bottom.x, bottom.y - top.y) * 180) / Math.PI + 360) % 360;
  return {
    card: DECK[find.card]!.id,
    reversed: isReversed(angle),
    outline: outlineOf(find.pose),
    centre: mapPoint(find.pose, 0, 0),
    angle,
    confidence: confidenceOf(find),
  };
}

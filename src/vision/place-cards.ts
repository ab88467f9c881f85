import type { Position } from '#domain/readings/spread';
import { assign } from './assignment';
import { isReversed, leftToRight, type FoundCard } from './found-card';
import { solve } from './linear-system';
import { distance, type Point } from './pose';

/** A card's height in its widths. Distances here are all in card widths. */
const CARD_HEIGHT = 1.7;
/** People leave gaps, so a spread on a table is larger than its layout, and by more across than down. */
const USUAL_SPACING = { x: 1.2, y: 1.1 };
const TRIED_SPACINGS = [0.75, 1, 1.4];
/** An empty position costs as much as a card this far from its own. */
const FARTHEST = 1.3;
const FARTHEST_WHEN_ALL_FOUND = 2;
/** The cost of a card lying across its position: it tells a crossing card from the one beneath. */
const CROSSWISE_COST = 0.5;
/** The costs of stretching and of skewing the layout to fit. */
const STRETCH_COST = 0.8;
const SKEW_COST = 3;
const REFINED_GUESSES = 40;

/** Where each position is expected on the table, and the cost of bending the layout so. */
interface Guess {
  places: Point[];
  strain: number;
}

/** For each position, the index of its card or -1. */
interface Seating {
  seats: number[];
  cost: number;
}

/**
 * The found card for each position, or null where none lies. `reversed` is relative to the position's
 * rotation. A card that lies far from every free position is left out.
 */
export function placeCards(
  found: readonly FoundCard[],
  positions: readonly Position[],
): (FoundCard | null)[] {
  if (found.length === 0 || positions.length === 0) return positions.map(() => null);
  const cards = found.toSorted(leftToRight);
  const seats = seatInRow(cards, positions) ?? seatByLayout(cards, positions);
  return positions.map(({ rotation }, p) => {
    const card = cards[seats[p]!];
    return card ? { ...card, reversed: isReversed(card.angle, rotation) } : null;
  });
}

/** A full row is read from left to right, however it was spaced. */
function seatInRow(cards: readonly FoundCard[], positions: readonly Position[]): number[] | null {
  const xs = [...new Set(positions.map(({ x }) => x))].sort((a, b) => a - b);
  const isRow = xs.length === positions.length && positions.every(({ y }) => y === positions[0]!.y);
  return isRow && cards.length === positions.length ? positions.map(({ x }) => xs.indexOf(x)) : null;
}

function seatByLayout(cards: readonly FoundCard[], positions: readonly Position[]): number[] {
  const centres = centresOnTable(cards);
  const layout = positions.map(({ x, y }) => ({
    x: x * USUAL_SPACING.x,
    y: y * USUAL_SPACING.y * CARD_HEIGHT,
  }));
  const crosswise = positions.map(({ rotation }) =>
    cards.map(({ angle }) => CROSSWISE_COST * Math.sin(((angle - rotation) * Math.PI) / 180) ** 2),
  );
  const farthest = cards.length === positions.length ? FARTHEST_WHEN_ALL_FOUND : FARTHEST;
  const emptyCost = farthest ** 2 + CROSSWISE_COST;

  const seat = ({ places, strain }: Guess): Seating => {
    const costs = places.map((place, p) => [
      ...centres.map((centre, c) => distance(place, centre) ** 2 + crosswise[p]![c]!),
      ...places.map(() => emptyCost),
    ]);
    const columns = assign(costs);
    return {
      seats: columns.map((column) => (column < cards.length ? column : -1)),
      cost: columns.reduce((sum, column, p) => sum + costs[p]![column]!, strain),
    };
  };

  let best: Seating = { seats: [], cost: Infinity };
  for (const guess of firstGuesses(layout, centres)) {
    let seating = seat(guess);
    for (let round = 0; round < 3; round++) seating = seat(fitLayout(layout, centres, seating.seats));
    // Where the layout cannot tell, as with two neighbours of a row of three, the earlier positions are filled.
    const cost = seating.seats.reduce((sum, card, p) => sum + (card === -1 ? 0 : p * 1e-4), seating.cost);
    if (cost < best.cost) best = { ...seating, cost };
  }
  return best.seats;
}

/** The cards as they lie after the photo, of `imageSize` before the turn, is turned clockwise. */
export function turnFound(
  found: readonly FoundCard[],
  quarterTurns: number,
  imageSize: { width: number; height: number },
): FoundCard[] {
  const turns = ((quarterTurns % 4) + 4) % 4;
  const { width, height } = imageSize;
  const turn = ({ x, y }: Point): Point =>
    [
      { x, y },
      { x: height - y, y: x },
      { x: width - x, y: height - y },
      { x: y, y: width - x },
    ][turns]!;
  return found
    .map((card): FoundCard => {
      const angle = (card.angle + 90 * turns) % 360;
      const [a, b, c, d] = card.outline;
      return {
        ...card,
        angle,
        reversed: isReversed(angle),
        centre: turn(card.centre),
        outline: [turn(a), turn(b), turn(c), turn(d)],
      };
    })
    .sort(leftToRight);
}

/** Undoes most of a tilted camera's perspective: a card's size shows how far away it lies. */
function centresOnTable(cards: readonly FoundCard[]): Point[] {
  const sizes = cards.map(({ outline: [a, b, c, d] }) => {
    const area = Math.abs((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2;
    return Math.sqrt(area / CARD_HEIGHT) || 1;
  });
  const usual = sizes.toSorted((a, b) => a - b)[sizes.length >> 1]!;
  const middle = meanOf(cards.map(({ centre }) => centre));
  return cards.map(({ centre }, i) => {
    // Area falls with the cube of depth, and size is its root.
    const depth = (usual / sizes[i]!) ** (2 / 3);
    return { x: ((centre.x - middle.x) * depth) / usual, y: ((centre.y - middle.y) * depth) / usual };
  });
}

function meanOf(points: readonly Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

/** Pins each position to each card at several spacings, and keeps the guesses that come near most cards. */
function firstGuesses(layout: readonly Point[], centres: readonly Point[]): Guess[] {
  const spacings = TRIED_SPACINGS.flatMap((x) => TRIED_SPACINGS.map((y) => ({ x, y })));
  return spacings
    .flatMap((spacing) =>
      layout.flatMap((pinned) =>
        centres.map((pin) => {
          const places = layout.map(({ x, y }) => ({
            x: pin.x + (x - pinned.x) * spacing.x,
            y: pin.y + (y - pinned.y) * spacing.y,
          }));
          const strain = STRETCH_COST * ((spacing.x - 1) ** 2 + (spacing.y - 1) ** 2);
          const miss = centres.reduce(
            (sum, centre) => sum + Math.min(FARTHEST, ...places.map((place) => distance(place, centre))) ** 2,
            strain,
          );
          return { places, strain, miss };
        }),
      ),
    )
    .sort((a, b) => a.miss - b.miss)
    .slice(0, REFINED_GUESSES);
}

/** Shifts, stretches and skews the layout onto the seated cards, by least squares. */
function fitLayout(layout: readonly Point[], centres: readonly Point[], seats: readonly number[]): Guess {
  const fitAxis = (along: 'x' | 'y', across: 'x' | 'y'): { at: (place: Point) => number; strain: number } => {
    const matrix = Float64Array.of(1e-9, 0, 0, 0, STRETCH_COST, 0, 0, 0, SKEW_COST);
    const values = new Float64Array(3);
    layout.forEach((place, p) => {
      const centre = centres[seats[p]!];
      if (!centre) return;
      const terms = [1, place[along], place[across]];
      terms.forEach((term, i) => {
        values[i]! += term * (centre[along] - place[along]);
        terms.forEach((other, j) => (matrix[i * 3 + j]! += term * other));
      });
    });
    const [shift = 0, stretch = 0, skew = 0] = solve(matrix, values);
    return {
      at: (place) => shift + (1 + stretch) * place[along] + skew * place[across],
      // Cards cannot lie closer than edge to edge, so shrinking is less likely than spreading out.
      strain: STRETCH_COST * (stretch < 0 ? 4 : 1) * stretch ** 2 + SKEW_COST * skew ** 2,
    };
  };
  const x = fitAxis('x', 'y');
  const y = fitAxis('y', 'x');
  return { places: layout.map((place) => ({ x: x.at(place), y: y.at(place) })), strain: x.strain + y.strain };
}

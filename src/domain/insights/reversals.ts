import type { CalendarDate } from '../calendar';
import { compareText } from '../records/canonical-json';
import { stepOn } from './census';
import type { Census, Day } from './census';
import { expectedOf, reversalOdds } from './chance';
import type { Share } from './insights';
import { beyondChance, FEWEST_CARDS } from './notable';

/** So many upright cards in a row come once in 65,536 tries with reversals on. */
const SURELY_SWITCHED_OFF = 16;

/** A reading does not record whether reversals were on, so long upright stretches are taken as off. */
function daysWithReversalsOn({ days }: Census): [CalendarDate, Day][] {
  const kept: [CalendarDate, Day][] = [];
  let upright = { days: 0, cards: 0 };
  function endStretch(): void {
    if (upright.cards >= SURELY_SWITCHED_OFF) kept.length -= upright.days;
    upright = { days: 0, cards: 0 };
  }
  for (const [date, day] of [...days].sort(([a], [b]) => compareText(a, b))) {
    if (day.reversed > 0) endStretch();
    else upright = { days: upright.days + 1, cards: upright.cards + day.cards };
    kept.push([date, day]);
  }
  endStretch();
  return kept;
}

/** Only a spread with a reversal proves that they were on, so only those can show that there are too few. */
function tooFew({ shapes }: Census): boolean {
  const all = [...shapes.values()];
  const trials = all.map(({ size, withReversals }) => ({ times: withReversals, odds: reversalOdds(size) }));
  const seen = all.reduce((sum, { reversed }) => sum + reversed, 0);
  return seen < expectedOf(trials) && beyondChance('shares', trials, seen);
}

/** Null if no card was reversed. */
export function reversalsOf(census: Census): Share | null {
  const points = new Map(
    census.steps.map((step) => [step, { from: step.from, of: 0, seen: 0, expected: 0 }]),
  );
  let [of, seen] = [0, 0];
  for (const [date, day] of daysWithReversalsOn(census)) {
    const step = stepOn(census, date);
    const point = step && points.get(step);
    if (!point) continue;
    point.of += day.cards;
    point.seen += day.reversed;
    point.expected += day.cards / 2;
    of += day.cards;
    seen += day.reversed;
  }
  if (seen === 0) return null;
  const strays =
    seen > of / 2 ? beyondChance('shares', [{ times: of, odds: [0.5, 0.5] }], seen) : tooFew(census);
  return {
    name: 'reversed',
    of,
    seen,
    expected: of / 2,
    notable: of >= FEWEST_CARDS && strays,
    points: [...points.values()],
  };
}

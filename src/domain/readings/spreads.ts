import { compareText } from '../records/canonical-json';
import { isLive, valueOf } from '../records/record';
import type { JournalRecord } from '../records/record';
import type { NewReading } from './reading-edits';
import { layCards, THREE_CARD_POSITIONS } from './spread';
import type { Draw, Position } from './spread';

export interface Spread {
  id: string;
  name: string;
  description: string;
  positions: Position[];
  /** Made by the user. */
  own?: boolean;
}

/** The most cards in a spread of one's own: as many as a majors-only draw can fill. */
export const MOST_POSITIONS = 22;

type Place = [label: string, x: number, y: number, rotation?: number];

function classic(id: string, name: string, description: string, places: Place[]): Spread {
  const positions = places.map(([label, x, y, rotation = 0]) => {
    const position = label.toLowerCase().replace(/[^a-z0-9]+/g, '-');
    return { position, label, x, y, rotation };
  });
  return { id, name, description, positions };
}

const row = (...labels: string[]): Place[] => labels.map((label, x) => [label, x, 0]);

/** Clockwise from one o'clock, so that each month lies at its own hour. */
const MONTHS = Array.from({ length: 12 }, (_, index): Place => {
  const angle = ((index + 1) * Math.PI) / 6;
  const tidy = (number: number): number => Math.round(number * 100) / 100 + 0;
  return [`Month ${index + 1}`, tidy(2.7 * Math.sin(angle)), tidy(-2 * Math.cos(angle))];
});

export const THREE_CARD_SPREAD: Spread = {
  id: 'past-present-future',
  name: 'Past, Present, Future',
  description: 'Where this came from, where it stands, and where it is heading.',
  positions: THREE_CARD_POSITIONS,
};

export const CLASSIC_SPREADS: Spread[] = [
  THREE_CARD_SPREAD,
  classic('one-card', 'One Card', 'One question, one picture to sit with.', row('The Card')),
  classic(
    'situation-action-outcome',
    'Situation, Action, Outcome',
    'For when you need a next step.',
    row('Situation', 'Action', 'Outcome'),
  ),
  classic(
    'mind-body-spirit',
    'Mind, Body, Spirit',
    'A check on how you really are.',
    row('Mind', 'Body', 'Spirit'),
  ),
  classic('four-elements', 'Four Elements', 'Thought, drive, feeling and ground, around one matter.', [
    ['Air: Thoughts', 1.2, 0],
    ['Fire: Drive', 0, 0.9],
    ['Water: Feelings', -1.2, 0],
    ['Earth: Foundation', 0, -0.9],
  ]),
  classic(
    'five-card-cross',
    'Five-Card Cross',
    'The present, with what lies behind, ahead, beneath and above.',
    [
      ['Present', 0, 0],
      ['Past', -1, 0],
      ['Future', 1, 0],
      ['Foundation', 0, 1],
      ['Potential', 0, -1],
    ],
  ),
  classic('relationship', 'Relationship', 'Two people, and what stands between them.', [
    ['You', -1.2, 0],
    ['Them', 1.2, 0],
    ['The Bond', 0, 0],
    ['Challenge', 0, 1],
    ['Potential', 0, -1],
  ]),
  classic('decision', 'Decision', 'Two paths from where you stand, and where each leads.', [
    ['Situation', 0, 1.5],
    ['Path A', -1, 1],
    ['Path B', 1, 1],
    ['Path A Outcome', -1.5, 0],
    ['Path B Outcome', 1.5, 0],
  ]),
  classic('horseshoe', 'Horseshoe', 'Seven cards that follow a question from its roots to its outcome.', [
    ['Past', -1.7, 2],
    ['Present', -1.6, 1],
    ['Hidden Influences', -1.05, 0],
    ['Obstacle', 0, -0.3],
    ['Surroundings', 1.05, 0],
    ['Advice', 1.6, 1],
    ['Outcome', 1.7, 2],
  ]),
  classic('week-ahead', 'Week Ahead', 'A card to carry on each of the next seven days.', [
    ...row('Day 1', 'Day 2', 'Day 3', 'Day 4'),
    ['Day 5', 0.5, 1],
    ['Day 6', 1.5, 1],
    ['Day 7', 2.5, 1],
  ]),
  classic('celtic-cross', 'Celtic Cross', 'The classic ten cards, for a question that deserves an hour.', [
    ['Situation', 0, 0],
    ['Challenge', 0, 0, 90],
    ['Foundation', 0, 1.1],
    ['Recent Past', -1.4, 0],
    ['Crown', 0, -1.1],
    ['Near Future', 1.4, 0],
    ['Self', 2.7, 1.5],
    ['Surroundings', 2.7, 0.5],
    ['Hopes and Fears', 2.7, -0.5],
    ['Outcome', 2.7, -1.5],
  ]),
  classic('year-ahead', 'Year Ahead', 'Twelve months around a clock, and a theme at its centre.', [
    ...MONTHS,
    ['Theme of the Year', 0, 0],
  ]),
];

export function readOwnSpreads(records: JournalRecord[]): Spread[] {
  return records
    .filter(isLive)
    .map((record): Spread => {
      const positions = valueOf<Position[]>(record, 'positions', []);
      const description = positions.map(({ label }) => label).join(', ');
      return { id: record.id, name: valueOf(record, 'name', ''), description, positions, own: true };
    })
    .filter(({ name, positions }) => name && positions.length > 0)
    .sort((a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()));
}

/** What a reading keeps of its spread. */
export function laySpread(
  spread: Spread,
  draws: readonly Draw[],
): Pick<NewReading, 'type' | 'cards' | 'spread_name'> {
  const cards = layCards(spread.positions, draws);
  return spread.id === THREE_CARD_SPREAD.id
    ? { type: 'three_card', cards }
    : { type: 'spread', cards, spread_name: spread.name };
}

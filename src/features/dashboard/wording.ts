import { capitalised } from '#domain/capitalised';
import { factsOf } from '#domain/cards/deck';
import type { Insights, Recurrence, Share } from '#domain/insights/insights';
import { counted } from '#ui/format';

/** An expected count, as exact as is worth reading. */
export function roughly(expected: number): string {
  if (expected > 0 && expected < 0.05) return 'under 0.1';
  return (Math.round(expected * (expected < 10 ? 10 : 1)) / (expected < 10 ? 10 : 1)).toLocaleString('en-US');
}

export function percent(part: number, of: number): string {
  return `${Math.round((100 * part) / of)}%`;
}

export function namesOf({ cards }: Recurrence): string {
  return cards.map((card) => factsOf(card).name).join(' and ');
}

/** A sentence for each notable pattern. */
export function findingsOf({ recurring, pairs, suits, elements, majors, reversals }: Insights): string[] {
  const repeated = (found: Recurrence): string =>
    `${namesOf(found)} came up ${found.cards.length > 1 ? 'together ' : ''}${counted(found.seen, 'time')}, where chance would give ${roughly(found.expected)}.`;
  const share = ({ name, seen, expected, of }: Share): string =>
    `${capitalised(name)}: ${percent(seen, of)} of your cards, ${seen > expected ? 'more' : 'less'} than the ${percent(expected, of)} that chance would give.`;
  return [
    ...[...recurring, ...pairs].filter(({ notable }) => notable).map(repeated),
    ...[...suits, ...elements, majors, ...(reversals ? [reversals] : [])]
      .filter(({ notable }) => notable)
      .map(share),
  ];
}

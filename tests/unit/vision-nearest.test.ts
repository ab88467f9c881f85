import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DESCRIPTOR_LENGTH } from '#vision/descriptor';
import { makeQuery, makeShortlist, makeTable, searchRows, setQuery } from '#vision/nearest';

/** As long as a descriptor can be after rounding, in quarters. */
const descriptors = fc
  .array(fc.integer({ min: -50, max: 50 }), { minLength: DESCRIPTOR_LENGTH, maxLength: DESCRIPTOR_LENGTH })
  .map((values) => values.map((value) => Math.trunc((62 * value) / (Math.hypot(...values) || 1))));

function inWholes(quarters: number[]): Float32Array {
  return Float32Array.from(quarters, (value) => value / 4);
}

test('rows packed four to a number give the same distances as rows compared one by one', () => {
  fc.assert(
    fc.property(descriptors, fc.array(descriptors, { minLength: 4 }), fc.nat(3), (wanted, others, from) => {
      const rows = [...others, wanted, wanted.map((value) => -value), others[0]!];
      const query = makeQuery();
      setQuery(query, inWholes(wanted));
      const shortlist = makeShortlist(rows.length - 1 - from);
      searchRows(query, makeTable(inWholes(rows.flat())), from, rows.length - 1, shortlist);

      const distances = rows.map((row) => row.reduce((sum, value, i) => sum + (value - wanted[i]!) ** 2, 0));
      const expected = distances.slice(from, -1).sort((a, b) => a - b);
      expect([...shortlist.distances]).toEqual(expected);
      expect([...shortlist.rows].map((row) => distances[row])).toEqual(expected);
    }),
    { seed: 1909, numRuns: 100 },
  );
});

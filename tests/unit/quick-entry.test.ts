import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readQuickEntry } from '#domain/card-names/quick-entry';

test('each card is read with its place in the text', () => {
  expect(readQuickEntry('3 cups, tower rx,  queen of wands, ')).toEqual([
    { text: '3 cups', start: 0, end: 6, draw: { card: 'three-of-cups', reversed: false }, problem: null },
    { text: 'tower rx', start: 8, end: 16, draw: { card: 'the-tower', reversed: true }, problem: null },
    {
      text: 'queen of wands',
      start: 19,
      end: 33,
      draw: { card: 'queen-of-wands', reversed: false },
      problem: null,
    },
  ]);
});

test('an empty entry has no parts', () => {
  expect(readQuickEntry(' , ')).toEqual([]);
});

test.each([
  ['lighthouse', '“lighthouse” is not a card we know.'],
  ['emp', '“emp” could be The Empress or The Emperor.'],
  ['VIII', '“VIII” could be Strength or Justice.'],
  ['3', '“3” needs a suit, or the name of its trump.'],
  ['the sun rx', 'The Sun is already in this reading.'],
])('%s is marked, and the rest of the entry stays', (text, problem) => {
  const parts = readQuickEntry(`sun, ${text}, moon`);
  expect(parts.map((part) => part.draw?.card ?? part.problem)).toEqual(['the-sun', problem, 'the-moon']);
});

test('a Knight is ambiguous only beside a Prince or Princess', () => {
  expect(readQuickEntry('knight of cups')[0]?.draw?.card).toBe('knight-of-cups');
  expect(readQuickEntry('knight of cups, prince of disks')[0]?.problem).toContain('or King of Cups');
});

test('whatever is typed, parts are in order and each has a draw or a problem', () => {
  const word = fc.constantFrom(
    '3',
    'cups',
    'of',
    'rx',
    'sun',
    ',',
    ' ',
    ' ',
    '/',
    ':',
    'and',
    ' - ',
    '🙃',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(word, word, fc.string()), { maxLength: 30, size: 'max' }), (words) => {
      const entry = words.join('');
      let reached = 0;
      for (const { text, start, end, draw, problem } of readQuickEntry(entry)) {
        expect(entry.slice(start, end)).toBe(text);
        expect(start).toBeGreaterThanOrEqual(reached);
        expect(draw === null).toBe(problem !== null);
        reached = end;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

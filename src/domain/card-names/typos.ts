/** Real words a slip away from a card's name, which are more likely an oracle card than a typo. */
const REAL_WORDS = new Set('word love hero devi losers levers express magical stares'.split(' '));

/** Edits between two words, where swapping two neighbours is one edit. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (previous[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? (older[j - 2] ?? 0) + 1 : Infinity,
      );
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

function lettersOf(word: string): string {
  return [...new Set(word)].sort().join('');
}

function slipsBetween(written: string, word: string): number {
  const allowed = word.length >= 9 ? 2 : 1;
  if (word.length < 4 || written[0] !== word[0] || Math.abs(written.length - word.length) > allowed) {
    return Infinity;
  }
  // A new letter in a short word makes another word: The Stag is not The Star.
  if (word.length <= 5 && written.length >= word.length && lettersOf(written) !== lettersOf(word)) {
    return Infinity;
  }
  const slips = distance(written, word);
  return slips <= allowed ? slips : Infinity;
}

/** The meanings of the words nearest to a misspelt one. More than one means that it is ambiguous. */
export function nearestMeanings<Meaning>(written: string, words: ReadonlyMap<string, Meaning>): Meaning[] {
  if (written.length < 4 || REAL_WORDS.has(written)) return [];
  let fewest = Infinity;
  const meanings = new Set<Meaning>();
  for (const [word, meaning] of words) {
    const slips = slipsBetween(written, word);
    if (slips === Infinity || slips > fewest) continue;
    if (slips < fewest) meanings.clear();
    fewest = slips;
    meanings.add(meaning);
  }
  return [...meanings];
}

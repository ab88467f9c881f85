import { countCharacters, fitsIn } from '#domain/limits';
import { counted } from '#ui/format';

/** Fields take any length, because `maxlength` would cut a pasted text without a word. This refuses the save. */
export function lengthProblem(text: string, limit: number): string | null {
  if (fitsIn(text, limit)) return null;
  const over = counted(countCharacters(text) - limit, 'character');
  return `This is ${over} over the limit of ${limit.toLocaleString('en-US')}. Shorten it to save.`;
}

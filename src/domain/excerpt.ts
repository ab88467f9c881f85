/** Lengths, in characters. */
export const EXCERPTS = { share: 100, prompt: 100, preview: 150 } as const;

export function excerpt(text: string, length: number): string {
  const characters = [...text.slice(0, 2 * length + 1)];
  return characters.length <= length ? text : `${characters.slice(0, length).join('').trimEnd()}…`;
}

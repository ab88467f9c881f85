import { checkLimit } from '../import/import-limits';

/** Blank lines, comments and a Markdown fence, up to the document's opening brace. */
const PREAMBLE = /^(?:\s*(?:```|\/\/|#)[^\n]*\n)*\s*(?=\{\s*(?:"|\/\/))/;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/.source;
const COMMENT = new RegExp(`(${STRING})|//.*|\`\`\``, 'g');
const TRAILING_COMMA = new RegExp(`(${STRING})|,(?=\\s*[}\\]])`, 'g');
const PREAMBLE_CHARACTERS = 4096;

export function startsLikeJson(text: string): boolean {
  return PREAMBLE.test(text.slice(0, PREAMBLE_CHARACTERS));
}

/** A short text can parse into a great deal, so its values are counted first. */
function countValues(text: string): number {
  let count = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') inString = !inString;
    else if (inString) at += sign === '\\' ? 1 : 0;
    else if (sign === ',' || sign === '[' || sign === '{') count++;
  }
  return count;
}

function parse(text: string): unknown {
  checkLimit('jsonValues', countValues(text));
  return JSON.parse(text);
}

/** `JSON.parse`, but for what an editor or a notes app leaves around the values. */
export function parseLeniently(text: string): unknown {
  try {
    return parse(text);
  } catch {
    const start = PREAMBLE.exec(text.slice(0, PREAMBLE_CHARACTERS))?.[0].length;
    return parse(text.slice(start).replace(COMMENT, '$1').replace(TRAILING_COMMA, '$1'));
  }
}

export interface Tag {
  /** Without its namespace prefix. */
  name: string;
  isEnd: boolean;
  attributes: string;
  /** The text that follows the tag, still escaped. */
  text: string;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const CDATA = '<![CDATA[';

function endOfTag(xml: string, open: number): number {
  let quote = '';
  for (let at = open; at < xml.length; at++) {
    const character = xml[at];
    if (quote) quote = character === quote ? '' : quote;
    else if (character === '"' || character === "'") quote = character;
    else if (character === '>') return at;
  }
  return -1;
}

/** A workbook's XML, tag by tag. Workers have no DOMParser, and a tree of 100,000 rows would not fit a phone. */
export function* tagsOf(xml: string): Generator<Tag> {
  for (let open = xml.indexOf('<'); open !== -1;) {
    const close = xml.startsWith('<!--', open) ? xml.indexOf('-->', open) : endOfTag(xml, open);
    if (close === -1) return;
    const isEnd = xml[open + 1] === '/';
    const inside = xml.slice(open + (isEnd ? 2 : 1), close);
    const nameEnd = inside.search(/[\s/]|$/);
    const name = inside.slice(inside.lastIndexOf(':', nameEnd) + 1, nameEnd);
    open = xml.indexOf('<', close);
    let text = open === -1 ? '' : xml.slice(close + 1, open);
    while (open !== -1 && xml.startsWith(CDATA, open)) {
      const end = xml.indexOf(']]>', open);
      if (end === -1) return;
      text += xml.slice(open + CDATA.length, end).replaceAll('&', '&amp;');
      open = xml.indexOf('<', end);
      text += xml.slice(end + 3, open);
    }
    const isEmpty = inside.endsWith('/');
    yield { name, isEnd, attributes: inside.slice(nameEnd), text: isEmpty ? '' : text };
    if (isEmpty) yield { name, isEnd: true, attributes: '', text };
  }
}

/** Undoes XML's escapes, and then Excel's own `_x000D_`. */
export function unescapeText(text: string): string {
  return text
    .replace(
      /&(?:#(x[\da-f]{1,6}|\d{1,7})|(amp|lt|gt|quot|apos));/gi,
      (whole, code?: string, name?: string) => {
        if (!code) return ENTITIES[name ?? ''] ?? whole;
        const point = Number(`0${code}`);
        return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
      },
    )
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll('\0', '');
}

const ATTRIBUTE_PATTERNS = new Map<string, RegExp>();

export function attributeOf({ attributes }: Tag, name: string): string {
  const pattern = ATTRIBUTE_PATTERNS.get(name) ?? new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  ATTRIBUTE_PATTERNS.set(name, pattern);
  const [, double, single] = pattern.exec(attributes) ?? [];
  return double ?? single ?? '';
}

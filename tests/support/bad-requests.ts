import fc from 'fast-check';
import { fieldPaths } from './openapi';
import type { Operation } from './openapi';

/** What to send in place of a part of a sound request. */
export interface Spoiling {
  /** Percent-encoded, for the last parameter of the path. */
  id?: string;
  /** Percent-encoded. */
  query?: Record<string, string>;
  body?: string | Uint8Array<ArrayBuffer> | FormData;
  type?: string;
}

const SEED = 78;
const DEPTH = 20_000;
const HOLE = '<hole>';

// As JSON text, because some of these cannot be written by `JSON.stringify`.
const BAD_JSON = [
  'null',
  'true',
  '-1',
  '1e999',
  '""',
  '"a\\u0000b"',
  '"\\ud800"',
  '"__proto__"',
  '["\\u0000"]',
  '{"toString":1,"__proto__":{"length":1}}',
  JSON.stringify('x'.repeat(60_000)),
  '['.repeat(DEPTH) + ']'.repeat(DEPTH),
];
const MALFORMED = ['', '{', '{"a":'.repeat(DEPTH), new Uint8Array([0xff, 0xfe, 0, 0x7b])];
const CONTENT_TYPES = [
  'text/plain',
  'application/json',
  'multipart/form-data',
  'multipart/form-data; boundary=x',
];
const BAD_IN_URL = ['%00', '%ED%A0%80', '%', '__proto__', '..%2F..', "'%22%0D%0A", 'x'.repeat(3000)];
const BAD_IN_QUERY = [
  ...BAD_IN_URL,
  '',
  '-1',
  '0.5',
  '1e999',
  '9007199254740991',
  '0000-01-01',
  '9999-12-31',
];

function withHole(value: unknown, [name, ...rest]: string[]): unknown {
  if (name === undefined) return HOLE;
  const fields: Record<string, unknown> = typeof value === 'object' ? { ...value } : {};
  return { ...fields, [name]: withHole(fields[name], rest) };
}

function generatedJson(seed: number): string[] {
  return fc.sample(fc.json({ stringUnit: 'binary', maxDepth: 3 }), { seed, numRuns: 2 });
}

function badForms(names: string[], sound: FormData): FormData[] {
  const values = ['', 'a\0b', new File([], ''), new File([new Uint8Array([0xff, 0xd8, 0xff, 0])], 'a.jpg')];
  return names.flatMap((name) =>
    values.map((value) => {
      const form = new FormData();
      sound.forEach((held, key) => form.set(key, held));
      form.set(name, value);
      return form;
    }),
  );
}

/** Each spoils one part only, so that it gets past the checks on the others. */
export function spoilings({ method, path, query, body }: Operation, sound: Spoiling['body']): Spoiling[] {
  const ids = path.includes('{') ? BAD_IN_URL.map((id) => ({ id })) : [];
  const queries = Object.keys(query.properties ?? {}).flatMap((name) =>
    [...BAD_IN_QUERY, `1&${name}=2`].map((value) => ({ query: { [name]: value } })),
  );
  if (method === 'GET') return [...ids, ...queries];

  const paths = body ? fieldPaths(body.schema) : [];
  const fields =
    sound instanceof FormData
      ? badForms(paths.flat(), sound)
      : [...(body ? [[]] : []), ...paths].flatMap((field, index) => {
          const template = JSON.stringify(
            withHole(typeof sound === 'string' ? JSON.parse(sound) : {}, field),
          );
          return [...BAD_JSON, ...generatedJson(SEED + index)].map((bad) =>
            template.replace(`"${HOLE}"`, () => bad),
          );
        });
  return [
    ...ids,
    ...queries,
    ...[...fields, ...MALFORMED].map((bad) => ({ body: bad })),
    ...CONTENT_TYPES.map((type) => ({ type, body: '--x\r\n{}' })),
  ];
}

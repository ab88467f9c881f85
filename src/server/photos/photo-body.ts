import type { Context } from 'hono';
import { LIMITS } from '#domain/limits';
import type { Bytes } from '#domain/photos/photo-format';
import { PhotoRefusal } from '#domain/photos/photo-refusal';
import { ApiError } from '../http/api-error';
import { cleanPhoto } from './clean-photo';
import type { CleanPhoto } from './clean-photo';
import { refusedAs } from './refusals';

/** Room for a form's other fields and its framing. */
const FORM_EXTRA_BYTES = 64 * 1024;
const MOST_FORM_FIELDS = 16;

// Plain JSON Schema describes a body without having it read before the handler can count its bytes.
const FILE = { type: 'string', format: 'binary' } as const;
export const IMAGE_CONTENT = { 'image/*': { schema: FILE } };

export function photoForm(
  field: string,
  others: Record<string, { type: 'string'; description: string }> = {},
) {
  const schema = { type: 'object' as const, required: [field], properties: { [field]: FILE, ...others } };
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

async function readUpTo(c: Context, limit: number): Promise<Buffer<ArrayBuffer>> {
  if (Number(c.req.header('Content-Length')) > limit) throw new PhotoRefusal('too_large');
  const reader = c.req.raw.body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let length = 0; ;) {
    const next = await reader?.read().catch(() => {
      throw new ApiError(400, 'bad_input', 'body: ended before it was complete');
    });
    if (!next?.value) return Buffer.concat(chunks);
    length += next.value.length;
    if (length > limit) throw new PhotoRefusal('too_large');
    chunks.push(next.value);
  }
}

export function readPhotoBody(c: Context): Promise<Bytes> {
  return readUpTo(c, LIMITS.photoBytes).catch(refusedAs('photo'));
}

/** Parsing blocks the server for as long as there are fields, so they are counted first. */
function hasFewFields(body: Buffer, boundary: string): boolean {
  let at = -1;
  for (let count = 0; count <= MOST_FORM_FIELDS + 1; count++) {
    at = body.indexOf(`--${boundary}`, at + 1);
    if (at < 0) return true;
  }
  return false;
}

async function readForm(c: Context, field: string): Promise<FormData> {
  const type = c.req.header('Content-Type') ?? '';
  const body = await readUpTo(c, LIMITS.photoBytes + FORM_EXTRA_BYTES);
  const boundary = /^multipart\/form-data\s*;.*?\bboundary="?([^";]+)/i.exec(type)?.[1];
  const form =
    boundary &&
    hasFewFields(body, boundary) &&
    (await new Response(body, { headers: { 'Content-Type': `multipart/form-data; boundary="${boundary}"` } })
      .formData()
      .catch(() => null));
  if (form) return form;
  const message = `body: must be a multipart form of at most ${MOST_FORM_FIELDS} fields, with a file in "${field}"`;
  throw new ApiError(400, 'bad_input', message);
}

export function readPhotoForm(c: Context, field: string): Promise<{ form: FormData; photo: CleanPhoto }> {
  async function read(): Promise<{ form: FormData; photo: CleanPhoto }> {
    const form = await readForm(c, field);
    const file = form.get(field);
    if (file === null || typeof file === 'string') throw new PhotoRefusal('missing');
    return { form, photo: await cleanPhoto(new Uint8Array(await file.arrayBuffer())) };
  }
  return read().catch(refusedAs(field));
}

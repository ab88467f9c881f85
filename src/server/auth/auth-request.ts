import type { Context } from 'hono';
import type { z } from 'zod';
import { ApiError, describeIssue } from '../http/api-error';

export function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw new ApiError(400, 'validation_failed', describeIssue(result.error));
  return result.data;
}

export async function checkedBody<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  const body: unknown = await c.req.json().catch(() => {
    throw new ApiError(400, 'bad_json', 'body: is not valid JSON');
  });
  return checked(schema, body);
}

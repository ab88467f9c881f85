import type { OpenAPIHono, RouteConfig } from '@hono/zod-openapi';
import { createRoute } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { LIMITS } from '#domain/limits';
import type { Services } from '../services';
import { limitBody } from './body-limit';

export interface ApiEnv {
  Variables: {
    /** Who is signed in. A public route has nobody. */
    userId: string;
    identity: Services['identity'];
  };
}

export type Api = OpenAPIHono<ApiEnv>;
export type RouteModule = (api: Api, services: Services) => void;

interface Guards {
  /** Needs no token. */
  public?: boolean;
  /** A JSON body's limit, unless given. With `streamed`, the handler counts the bytes as it reads them. */
  maxBodyBytes?: number | 'streamed';
}

const errorSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: 'Error' });
const REFUSAL = { description: 'Refused', content: { 'application/json': { schema: errorSchema } } };

export function bearerToken(c: Context): string {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
}

const requireUser: MiddlewareHandler<ApiEnv> = async (c, next) => {
  c.set('userId', await c.var.identity.userOf(bearerToken(c)));
  await next();
};

/** Declares a route for `api.openapi`. The token is checked first, then the body's size, then the schemas. */
export function route<const Config extends Omit<RouteConfig, 'middleware'> & Guards>(config: Config) {
  const { public: isPublic, maxBodyBytes = LIMITS.jsonBodyBytes, ...described } = config;
  const guarded: RouteConfig = {
    ...described,
    security: isPublic ? [] : [{ bearer: [] }],
    middleware: [
      ...(isPublic ? [] : [requireUser]),
      ...(maxBodyBytes === 'streamed' ? [] : [limitBody(maxBodyBytes)]),
    ],
    responses: { ...config.responses, '4XX': REFUSAL },
  };
  // Refusals are thrown, so the handler's types need only what the caller declared.
  return createRoute(guarded) as unknown as Config;
}

export function jsonBody<Schema extends z.ZodType>(schema: Schema) {
  return { required: true, content: { 'application/json': { schema } } } as const;
}

export function jsonAnswer<Schema extends z.ZodType>(schema: Schema) {
  return { 200: { description: 'OK', content: { 'application/json': { schema } } } } as const;
}

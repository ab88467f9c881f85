import { OpenAPIHono } from '@hono/zod-openapi';
import { version } from '../../../package.json';
import { resumeSharesAfterSync } from '../backup/suspended-shares';
import { MODULES } from '../registry';
import type { Services } from '../services';
import { ApiError, describeIssue } from './api-error';
import type { Api, ApiEnv } from './route';

export const API_PATH = '/api/v1';

export function createApi(services: Services): Api {
  const api = new OpenAPIHono<ApiEnv>({
    defaultHook(result) {
      if (result.success) return;
      throw new ApiError(
        400,
        'bad_input',
        describeIssue(result.error, result.target === 'json' ? 'body' : result.target),
      );
    },
  });
  api.use(async (c, next) => {
    c.set('identity', services.identity);
    await next();
  });
  api.use('/sync', resumeSharesAfterSync(services));
  for (const addRoutes of MODULES.flatMap(({ routes = [] }) => routes)) addRoutes(api, services);

  api.openAPIRegistry.registerComponent('securitySchemes', 'bearer', { type: 'http', scheme: 'bearer' });
  let document: object | undefined;
  api.get('/openapi.json', (c) => {
    document ??= api.getOpenAPI31Document({
      openapi: '3.1.0',
      info: { title: 'Lantern', version },
      servers: [{ url: API_PATH }],
    });
    return c.json(document);
  });
  return api;
}

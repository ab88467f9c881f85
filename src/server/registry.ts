import { recoveryMailJob } from './auth/recovery';
import { configRoutes } from './http/config-routes';
import type { RouteModule } from './http/route';
import type { Job } from './jobs/job-queue';
import { upkeepJob } from './jobs/upkeep';
import type { Services } from './services';
import type { ChangeHook } from './store/journal';
import { purgeChatWithReading } from './store/purging';
import { syncRoutes } from './sync/sync-routes';

/** The routes under `/api/v1`. Where two paths overlap, the earlier one answers. */
// prettier-ignore
export const ROUTE_MODULES: RouteModule[] = [
  configRoutes,
  syncRoutes,
];

// prettier-ignore
export const JOBS: Job<never>[] = [
  upkeepJob,
  recoveryMailJob,
];

// prettier-ignore
export const CHANGE_HOOKS: ((services: Services) => ChangeHook)[] = [
  purgeChatWithReading,
];

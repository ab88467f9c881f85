import type { ServerModule } from '../server-module';
import { pushRoutes } from './push-routes';
import { reminderJob } from './reminder-job';
import { followProfile } from './subscriptions';
import { testRetryJob } from './test-push';

export const pushModule: ServerModule = {
  routes: [pushRoutes],
  jobs: [reminderJob, testRetryJob],
  hooks: [followProfile],
};

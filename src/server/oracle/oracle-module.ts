import type { ServerModule } from '../server-module';
import { chatRoutes } from './chat-routes';
import { interpretationJob } from './interpretation-job';
import { interpretationRoutes } from './interpretation-routes';
import { forgetPurgedRequests, takeRequests } from './take-requests';

export const oracleModule: ServerModule = {
  routes: [interpretationRoutes, chatRoutes],
  jobs: [interpretationJob],
  hooks: [takeRequests, forgetPurgedRequests],
};

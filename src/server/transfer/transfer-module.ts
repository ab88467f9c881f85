import type { ServerModule } from '../server-module';
import { eraseAgainJob } from './erasure';
import { erasureRoutes } from './erasure-routes';
import { exportRoutes } from './export-routes';
import { importRoutes } from './import-routes';

export const transferModule: ServerModule = {
  routes: [exportRoutes, importRoutes, erasureRoutes],
  jobs: [eraseAgainJob],
};

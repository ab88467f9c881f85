import type { ServerModule } from '../server-module';
import { analysisRoutes } from './analysis-routes';
import { discardDroppedPhotos, removeDiscardedJob, sweepJob } from './discarding';
import { identifyRoutes } from './identify-routes';
import { photoRoutes } from './photo-routes';

export const photosModule: ServerModule = {
  routes: [photoRoutes, analysisRoutes, identifyRoutes],
  jobs: [removeDiscardedJob, sweepJob],
  hooks: [discardDroppedPhotos],
};

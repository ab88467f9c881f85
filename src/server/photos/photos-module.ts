import type { ServerModule } from '../server-module';
import { analysisRoutes } from './analysis-routes';
import { discardDroppedPhotos, removeDiscardedJob, sweepJob } from './discarding';
import { photoRoutes } from './photo-routes';

export const photosModule: ServerModule = {
  routes: [photoRoutes, analysisRoutes],
  jobs: [removeDiscardedJob, sweepJob],
  hooks: [discardDroppedPhotos],
};

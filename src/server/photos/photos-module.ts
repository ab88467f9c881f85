import type { ServerModule } from '../server-module';

export const photosModule: ServerModule = {};

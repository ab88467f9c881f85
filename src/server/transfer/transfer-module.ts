import type { ServerModule } from '../server-module';

export const transferModule: ServerModule = {};

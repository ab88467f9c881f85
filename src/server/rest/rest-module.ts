import type { ServerModule } from '../server-module';

export const restModule: ServerModule = {};

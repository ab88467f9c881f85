import type { ServerModule } from '../server-module';

export const pushModule: ServerModule = {};

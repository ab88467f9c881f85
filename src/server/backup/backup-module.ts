import type { ServerModule } from '../server-module';

export const backupModule: ServerModule = {};

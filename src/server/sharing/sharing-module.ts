import type { ServerModule } from '../server-module';

export const sharingModule: ServerModule = {};

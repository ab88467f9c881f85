import type { ServerModule } from '../server-module';

export const oracleModule: ServerModule = {};

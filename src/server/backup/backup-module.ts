import type { ServerModule } from '../server-module';
import { dailyBackupJob } from './daily-backup';

export const backupModule: ServerModule = { jobs: [dailyBackupJob] };

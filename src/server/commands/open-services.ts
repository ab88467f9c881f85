import { existsSync } from 'node:fs';
import { CommandError } from '../command-error';
import { openDatabase } from '../database/open-database';
import { openJobQueue } from '../jobs/job-queue';
import { createLog } from '../log';
import { APP_DIR, embeddedFolder } from '../paths';
import { createServices } from '../services';
import type { Services } from '../services';
import type { Settings } from '../settings';

export type OpenServices = Services & { close(): Promise<void> };

/** The services for a command: nothing listens, and no job runs. */
export async function openServices(settings: Settings): Promise<OpenServices> {
  const base = { settings, log: createLog(settings, process.stderr), print: console.error };
  const database = await openDatabase(base, 'command');
  try {
    const jobs = await openJobQueue({ ...base, database }, []);
    const publicUrl = (): string => settings.PUBLIC_URL ?? '';
    const services = await createServices({
      ...base,
      database,
      jobs,
      publicUrl,
      now: () => new Date(),
      appDir: APP_DIR,
    });
    return { ...services, close: () => jobs.close().finally(database.close) };
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** For a command that would make no sense on a database that it had just created. */
export async function withExistingData<T>(
  settings: Settings,
  task: (services: Services) => Promise<T>,
): Promise<T> {
  const folder = embeddedFolder(settings.DATA_DIR);
  if (!settings.DATABASE_URL && !existsSync(folder))
    throw new CommandError(
      `There is no database in ${folder}. Set DATA_DIR or DATABASE_URL as the server has it.`,
    );
  const services = await openServices(settings);
  return task(services).finally(services.close);
}

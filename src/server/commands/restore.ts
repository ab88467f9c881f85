import { existsSync, renameSync } from 'node:fs';
import { checkBackup } from '../backup/backup-file';
import type { Header } from '../backup/backup-file';
import { restoreBackup } from '../backup/restore-backup';
import { CommandError } from '../command-error';
import { lockFolder } from '../database/folder-lock';
import { embeddedFolder } from '../paths';
import type { Settings } from '../settings';
import { openServices } from './open-services';
import type { OpenServices } from './open-services';
import type { RequestFor } from './requests';

/** An embedded database that no longer opens is the likeliest reason for a restore. */
async function openOrSetAside(settings: Settings, say: (line: string) => void): Promise<OpenServices> {
  try {
    return await openServices(settings);
  } catch (error) {
    const folder = embeddedFolder(settings.DATA_DIR);
    if (error instanceof CommandError || settings.DATABASE_URL || !existsSync(folder)) throw error;
    const aside = `${folder}.damaged-${Date.now()}`;
    const unlock = lockFolder(settings.DATA_DIR);
    renameSync(folder, aside);
    unlock();
    say(`The database that was here does not open. It is kept in ${aside}`);
    return openServices(settings);
  }
}

export async function checkBeforeRestore(file: string): Promise<Header> {
  return checkBackup(file).catch((error: unknown) => {
    throw error instanceof CommandError ? new CommandError(`${error.message} Nothing was changed.`) : error;
  });
}

/** `header` is what `checkBeforeRestore` gave. No server may be running. */
export async function restore(
  settings: Settings,
  request: RequestFor<'restore'>,
  header: Header,
): Promise<string> {
  const lines: string[] = [];
  const services = await openOrSetAside(settings, (line) => lines.push(line));
  try {
    if (await services.database.isServed())
      throw new CommandError(
        'A Lantern server is using this database. Stop every one first. Nothing was changed.',
      );
    const { journals, erasedAgain, replaced } = await restoreBackup(services, request.file, request);
    const date = `${header.taken_at.slice(0, 16).replace('T', ' ')} UTC`;
    lines.push(`Restored ${journals} ${journals === 1 ? 'journal' : 'journals'} from the backup of ${date}.`);
    if (replaced) lines.push(`What was here before is kept in ${replaced}`);
    if (erasedAgain > 0)
      lines.push(`Accounts that were erased after the backup, and are erased again: ${erasedAgain}`);
    if (!settings.SUPABASE_URL) {
      lines.push(
        `Passwords went back to what they were on ${date}. Tell anyone who has changed theirs since.`,
      );
      if (!request.keepSessions)
        lines.push('A device that was not signed in here just now will ask for its password.');
    }
    lines.push(
      'Devices send back what they have saved since. A share link works again once its owner has synced.',
    );
    return lines.join('\n');
  } finally {
    await services.close();
  }
}

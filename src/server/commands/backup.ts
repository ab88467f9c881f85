import { statSync } from 'node:fs';
import path from 'node:path';
import { backupPath, writeBackup } from '../backup/write-backup';
import type { Services } from '../services';
import type { RequestFor } from './requests';

export async function backUp(services: Services, request: RequestFor<'backup'>): Promise<string> {
  const usual = backupPath(services, 'manual');
  const given = request.file ?? usual;
  const isFolder = statSync(given, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? path.join(given, path.basename(usual)) : given;
  await writeBackup(services, file);
  return `Backed up to ${file}`;
}

// A backup to download. It is made on another thread, so that no match waits.
import { once } from 'node:events';
import { type FileHandle, mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../room/refusal.ts';
import type { Router } from '../http/router.ts';
import type { Services } from '../http/services.ts';
import { packageFile } from '../package-files.ts';
import type { Settings } from '../settings.ts';
import { sqliteFile } from '../store/database.ts';
import { copySqlite } from '../store/own-backups.ts';

async function write({ databaseUrl, data }: Settings, file: string): Promise<void> {
  if (!databaseUrl) return copySqlite(sqliteFile(data), file);
  const workerData = { databaseUrl, file };
  await once(new Worker(packageFile('dist/backup-worker.js'), { workerData, execArgv: [] }), 'exit');
}

/** The file is deleted as soon as it is open, so none is left however its download ends. */
async function openBackup(settings: Settings): Promise<FileHandle> {
  const folder = await mkdtemp(join(tmpdir(), 'coinop-backup-'));
  const file = join(folder, 'backup.db');
  try {
    await write(settings, file);
    return await open(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function backupRoute(route: Router, { settings, store }: Services): void {
  let busy = false;
  route('POST api/admin/backup', async ({ admin }, reply) => {
    if (busy) throw new Refusal('unavailable', 'Another backup is being made. Try again in a moment.');
    busy = true;
    const file = await store.adminLog
      .add(admin, 'backup')
      .then(() => openBackup(settings))
      .finally(() => {
        busy = false;
      });
    reply
      .type('application/vnd.sqlite3')
      .header('content-length', (await file.stat()).size)
      .header('content-disposition', 'attachment; filename="coinop-backup.db"');
    return file.createReadStream();
  });
}

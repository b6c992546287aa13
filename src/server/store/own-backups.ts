// The backups that an arcade on SQLite makes by itself, in a folder beside its database.
import { chmod, mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Logger } from 'pino';
import { fileFault } from '../file-faults.ts';
import { DAY_MS } from '../scores/calendar.ts';

const LOOK_EVERY_MS = 10 * 60_000;
const UPGRADE_KEPT_MS = 30 * DAY_MS;
const DAILY = /^daily-\d{4}-\d\d-\d\d\.db$/;
const BEFORE_UPGRADE = /^before-\d+-[\w-]+\.db$/;

function folderBeside(database: string): string {
  return join(dirname(database), 'backups');
}

/** On another thread, so that no match waits. */
export async function copySqlite(database: string, file: string): Promise<void> {
  const { default: Sqlite } = await import('libsql/promise');
  const sqlite = new Sqlite(database, {});
  try {
    await sqlite.exec(`PRAGMA busy_timeout = 5000; VACUUM INTO '${file.replaceAll("'", "''")}'`);
    await chmod(file, 0o600);
  } finally {
    sqlite.close();
  }
}

/** A file with the backup's name is always whole. */
async function copy(database: string, name: string): Promise<void> {
  const folder = folderBeside(database);
  const unfinished = join(folder, 'unfinished');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await rm(unfinished, { force: true });
  try {
    await copySqlite(database, unfinished);
    await rename(unfinished, join(folder, name));
  } finally {
    await rm(unfinished, { force: true });
  }
}

export async function backUpBefore(database: string, migration: string): Promise<void> {
  await copy(database, `before-${migration}.db`).catch((error) => {
    const folder = folderBeside(database);
    throw new Error(
      `it needs an upgrade, and no backup could first be written in ${folder}: ${fileFault(error)}`,
    );
  });
}

/** Makes today's backup unless there is one, and deletes those that have had their time. With `kept` 0 it makes none. */
export async function keepBackups(database: string, kept: number, now: number): Promise<void> {
  const folder = folderBeside(database);
  const list = async (): Promise<string[]> => (await readdir(folder).catch(() => [])).sort().reverse();
  const today = `daily-${new Date(now).toISOString().slice(0, 10)}.db`;
  if (kept > 0 && !(await list()).includes(today)) await copy(database, today);
  const names = await list();
  const spare = kept > 0 ? names.filter((name) => DAILY.test(name)).slice(kept) : [];
  for (const name of names.filter((each) => BEFORE_UPGRADE.test(each)))
    if ((await stat(join(folder, name))).mtimeMs < now - UPGRADE_KEPT_MS) spare.push(name);
  for (const name of spare) await rm(join(folder, name));
}

/** Keeps them from now on, and gives the way to stop. An arcade with no players has nothing to lose. */
export function watchBackups(
  database: string,
  kept: number,
  isEmpty: () => Promise<boolean>,
  log: Logger,
): () => Promise<void> {
  const look = async (): Promise<void> => {
    try {
      if (!(await isEmpty())) await keepBackups(database, kept, Date.now());
    } catch (error) {
      log.error(`No backup could be written in ${folderBeside(database)}: ${fileFault(error)}.`);
    }
  };
  let last = look();
  const timer = setInterval(() => {
    last = last.then(look);
  }, LOOK_EVERY_MS);
  return () => {
    clearInterval(timer);
    return last;
  };
}

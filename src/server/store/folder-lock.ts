// Keeps a data folder to one arcade, since two would take rooms from each other.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import Sqlite from 'libsql';
import { unusable } from './database.ts';
import { isBusy } from './sqlite-connection.ts';

/** Time for an arcade that has just been told to stop. */
const LOCK_WAIT_MS = 1000;

/**
 * Takes a folder, and gives the way to let it go. The lock is SQLite's, on an empty file of its own: Node has no file
 * locks, and the system lifts this one however the process ends, so a crash leaves nothing to clear away.
 */
export function tryLockFolder(folder: string): (() => void) | undefined {
  try {
    mkdirSync(folder, { recursive: true });
    const lock = new Sqlite(resolve(folder, 'coinop.lock'));
    try {
      lock.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`);
    } catch (error) {
      lock.close();
      throw error;
    }
    return () => void lock.close();
  } catch (error) {
    if (isBusy(error)) return undefined;
    throw unusable(folder, error);
  }
}

/** The same, but it throws where another has the folder. */
export function lockFolder(folder: string): () => void {
  const unlock = tryLockFolder(folder);
  if (unlock) return unlock;
  throw new Error(`The data folder ${resolve(folder)} is in use by a running arcade. Stop that first.`);
}

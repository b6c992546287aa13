import { resolve } from 'node:path';
import { type Dialect, Kysely } from 'kysely';
import { diagnose } from './faults.ts';
import { migrate } from './migrations.ts';
import { backUpBefore } from './own-backups.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** SQLite's codes, the system's, and PostgreSQL's for a lost connection, a lack of space, a shutdown or a standby. */
const OUTAGE_CODE =
  /^(SQLITE_(FULL|IOERR|BUSY|READONLY)|E(CONN|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)|(08|53|57|58)\w{3}$|25(006|P03)$)/;
/** What PostgreSQL's driver says, with no code, of a connection that it has lost or cannot make. */
const OUTAGE_MESSAGE = /^(Connection terminated|timeout exceeded when trying to connect)|is not queryable$/;

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//.test(location);
}

export function sqliteFile(folder: string): string {
  return resolve(folder, 'coinop.db');
}

/** Whether an error means that the database is away or full, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  const { code = '', message = '' } = Object(error);
  return OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(message);
}

/** One line that names a database, what is wrong with it and what to do. */
export function unusable(location: string, error: unknown): Error {
  // An address can hold a password, before its host or in its query.
  const name = isPostgres(location) ? location.replace(/(?<=\/\/).*@|\?.*/g, '') : sqliteFile(location);
  const diagnosis = diagnose(error, isPostgres(location) ? 'postgres' : 'sqlite');
  return new Error(`The database ${name} cannot be opened: ${diagnosis}`, { cause: error });
}

/** SQLite meets damage, or a file that it cannot write, only at the query that does. Other errors pass as they are. */
export function explained(location: string, error: unknown): unknown {
  return /^SQLITE_/.test(Object(error).code) ? unusable(location, error) : error;
}

async function dialectOf(location: string, unlimited: boolean): Promise<Dialect> {
  return isPostgres(location)
    ? (await import('./postgres.ts')).postgresDialect(location, unlimited)
    : (await import('./sqlite.ts')).sqliteDialect(sqliteFile(location));
}

/** Opens a database for long work, with no time limits, and brings it up to date. */
export async function openForUpkeep(location: string): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: await dialectOf(location, true) });
    if (isPostgres(location)) await (await import('./postgres.ts')).checkEncoding(db);
    await migrate(
      db,
      isPostgres(location) ? undefined : (migration) => backUpBefore(sqliteFile(location), migration),
    );
    return db;
  } catch (error) {
    await db?.destroy();
    throw unusable(location, error);
  }
}

/** Opens PostgreSQL at an address, or else SQLite in a data folder, and brings it up to date. */
export async function openDatabase(location: string): Promise<Database> {
  const db = await openForUpkeep(location);
  if (!isPostgres(location)) return db;
  await db.destroy();
  return new Kysely<Tables>({ dialect: await dialectOf(location, false) });
}

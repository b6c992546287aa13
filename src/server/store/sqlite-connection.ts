import type { SqliteDatabase, SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { EMPTY_LOG } from './erasure.ts';

/** A statement of many rows is long, and is seldom made again with just that many. */
const LONGEST_KEPT_SQL = 2000;
const MOST_KEPT = 200;

export function isBusy(error: unknown): boolean {
  return String(Object(error).code).startsWith('SQLITE_BUSY');
}

function connect(file: string): Sqlite.Database {
  const sqlite = new Sqlite(file);
  // FULL, so that whatever has been acknowledged outlasts a power cut as well as a crash.
  sqlite.exec(
    'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
  );
  // What is deleted is overwritten, so that it cannot be read from the file.
  sqlite.exec('PRAGMA secure_delete = ON');
  // SQLite's own wait for a lock holds up the whole process, so from here on the driver does the waiting.
  sqlite.exec('PRAGMA busy_timeout = 0');
  return sqlite;
}

/** An open SQLite file, which prepares each statement once. libsql frees one only when it is collected. */
export class SqliteConnection implements SqliteDatabase {
  private readonly file: string;
  /** The least recently used comes first. */
  private readonly kept = new Map<string, SqliteStatement>();
  private sqlite?: Sqlite.Database;
  private closed = false;

  constructor(file: string) {
    this.file = file;
    this.sqlite = connect(file);
  }

  get inTransaction(): boolean {
    return this.sqlite?.inTransaction ?? false;
  }

  /** Whether another connection is writing. */
  isLocked(): boolean {
    try {
      this.open().exec('BEGIN IMMEDIATE; COMMIT');
      return false;
    } catch (error) {
      if (isBusy(error)) return true;
      throw error;
    }
  }

  prepare(sql: string): SqliteStatement {
    const { kept } = this;
    const statement = kept.get(sql) ?? this.prepareAnew(sql);
    kept.delete(sql);
    if (sql.length <= LONGEST_KEPT_SQL) kept.set(sql, statement);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
    return statement;
  }

  /** libsql closes a file only once its statements are collected, so SQLite's own last checkpoint may never come. */
  close(): void {
    try {
      this.open().exec(EMPTY_LOG);
    } catch {
      // As on a full disk. The log is then kept, and the next start reads it.
    }
    this.closed = true;
    this.disconnect();
  }

  private open(): Sqlite.Database {
    if (this.closed) throw new Error('The database has been closed.');
    this.sqlite ??= connect(this.file);
    return this.sqlite;
  }

  private prepareAnew(sql: string): SqliteStatement {
    const statement = this.open().prepare(sql) as unknown as SqliteStatement;
    return {
      reader: statement.reader,
      all: (parameters) => this.attempt(() => statement.all(parameters)),
      run: (parameters) => this.attempt(() => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
  }

  /**
   * A statement that found the file locked stays under way, and libsql cannot reset it. Later writes on its connection
   * would seem to succeed and never be committed, so the next statement gets a new one.
   */
  private attempt<Result>(execute: () => Result): Result {
    try {
      return execute();
    } catch (error) {
      if (isBusy(error)) this.disconnect();
      throw error;
    }
  }

  private disconnect(): void {
    this.kept.clear();
    this.sqlite?.close();
    this.sqlite = undefined;
  }
}

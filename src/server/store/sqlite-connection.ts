import type { SqliteDatabase, SqliteStatement } from 'kysely';
import Sqlite from 'libsql';

/** A statement of many rows is long, and is seldom made again with just that many. */
const LONGEST_KEPT_SQL = 2000;
const MOST_KEPT = 200;

function connect(file: string): SqliteDatabase {
  const sqlite = new Sqlite(file);
  // FULL, so that whatever has been acknowledged outlasts a power cut as well as a crash.
  sqlite.exec(
    'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
  );
  return sqlite as unknown as SqliteDatabase;
}

/** An open SQLite file, which prepares each statement once. libsql frees one only when it is collected. */
export class SqliteConnection implements SqliteDatabase {
  private readonly file: string;
  /** The least recently used comes first. */
  private readonly kept = new Map<string, SqliteStatement>();
  private sqlite?: SqliteDatabase;
  private closed = false;

  constructor(file: string) {
    this.file = file;
    this.sqlite = connect(file);
  }

  get inTransaction(): boolean {
    return this.sqlite?.inTransaction ?? false;
  }

  prepare(sql: string): SqliteStatement {
    const { kept } = this;
    const statement = kept.get(sql) ?? this.prepareAnew(sql);
    kept.delete(sql);
    if (sql.length <= LONGEST_KEPT_SQL) kept.set(sql, statement);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
    return statement;
  }

  close(): void {
    this.closed = true;
    this.disconnect();
  }

  private prepareAnew(sql: string): SqliteStatement {
    if (this.closed) throw new Error('The database has been closed.');
    this.sqlite ??= connect(this.file);
    const statement = this.sqlite.prepare(sql);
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
      if (String(Object(error).code).startsWith('SQLITE_BUSY')) this.disconnect();
      throw error;
    }
  }

  private disconnect(): void {
    this.kept.clear();
    this.sqlite?.close();
    this.sqlite = undefined;
  }
}

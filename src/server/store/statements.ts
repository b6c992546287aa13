import type { SqliteDatabase, SqliteStatement } from 'kysely';

/** A statement of many rows is long, and is seldom made again with just that many. */
const LONGEST_SQL = 2000;
const MOST_STATEMENTS = 200;

/** A database that prepares a statement once. libsql frees one only when it is collected, so this saves memory too. */
export function keepingStatements(database: SqliteDatabase): SqliteDatabase {
  /** The least recently used comes first. */
  const kept = new Map<string, SqliteStatement>();
  return {
    get inTransaction(): boolean | undefined {
      return database.inTransaction;
    },
    prepare(sql: string): SqliteStatement {
      const statement = kept.get(sql) ?? database.prepare(sql);
      kept.delete(sql);
      if (sql.length <= LONGEST_SQL) kept.set(sql, statement);
      if (kept.size > MOST_STATEMENTS) kept.delete(kept.keys().next().value as string);
      return statement;
    },
    close(): void {
      kept.clear();
      database.close();
    },
  };
}

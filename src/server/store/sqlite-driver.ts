import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, type DatabaseConnection, SqliteDriver } from 'kysely';
import { isBusy, type SqliteConnection } from './sqlite-connection.ts';

const LOCK_WAIT_MS = 5000;
const LOOK_EVERY_MS = 10;

/** Waits for another program's lock while rooms play on and pages are served. */
export class WaitingDriver extends SqliteDriver {
  private readonly sqlite: SqliteConnection;
  private gaveUpAt = Number.NEGATIVE_INFINITY;

  constructor(sqlite: SqliteConnection) {
    super({ database: sqlite });
    this.sqlite = sqlite;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.whenUnlocked(() => connection.executeQuery(query)),
      streamQuery: (query, rows) => connection.streamQuery(query, rows),
    };
  }

  /** Takes the lock at the start, since a transaction that met another's halfway could not wait for it. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** On a full disk SQLite rolls back by itself. A second rollback would fail, and its error would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.sqlite.inTransaction) await super.rollbackTransaction(connection);
  }

  private async whenUnlocked<Result>(execute: () => Promise<Result>): Promise<Result> {
    const alone = !this.sqlite.inTransaction;
    const began = performance.now();
    for (;;) {
      try {
        return await execute();
      } catch (error) {
        if (!(alone && isBusy(error) && (await this.outwait(began)))) throw error;
      }
    }
  }

  /** Says whether the lock was lifted in time. Reads queue behind a wait, so a lock that has outlasted one gets no more. */
  private async outwait(began: number): Promise<boolean> {
    const deadline = began < this.gaveUpAt + LOCK_WAIT_MS ? began : began + LOCK_WAIT_MS;
    while (performance.now() < deadline) {
      await sleep(LOOK_EVERY_MS);
      if (!this.sqlite.isLocked()) return true;
    }
    this.gaveUpAt = performance.now();
    return false;
  }
}

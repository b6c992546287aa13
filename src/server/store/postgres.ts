// Nothing here outlives a transaction or is a start-up parameter, so it all works through a pooler such as PgBouncer.
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  sql,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { CONNECT_MS, driverAddress } from './postgres-address.ts';

/** An advisory lock is named by two numbers: `coinop`, which is "coin" in ASCII, and one of the rest. */
export const LOCKS = { coinop: 0x636f696e, migration: 1, running: 2, lone: 3 } as const;

/** A connection that is out of the pool this long is cut: its server has gone without a word. */
const SILENCE_MS = 15_000;
/** A process that is suspended inside a transaction keeps its locks no longer than this. */
const IDLE_TRANSACTION_MS = 5000;

/** Times, counts and sums come back as numbers, as they do from SQLite. */
function numberTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  return types;
}

/** The driver's own `query_timeout` would hand the connection on with its transaction still open. */
function cutSilentConnections(pool: pg.Pool): void {
  const timers = new WeakMap<object, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    timers.set(client, setTimeout(() => void (client as unknown as pg.Client).end(), SILENCE_MS).unref());
  });
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
}

class TimeLimitedDriver extends PostgresDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings: TransactionSettings,
  ): Promise<void> {
    await super.beginTransaction(connection, settings);
    await connection.executeQuery(
      CompiledQuery.raw(`set local idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS}`),
    );
  }
}

/** Kysely's own lock is the session's, and a pooler would leave it held. This one opens the migrations' transaction. */
class TransactionLockAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`begin isolation level read committed`.execute(db);
    await sql`select pg_advisory_xact_lock(${LOCKS.coinop}, ${LOCKS.migration})`.execute(db);
  }

  /** After a statement has failed, PostgreSQL takes this for a rollback. */
  override async releaseMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`commit`.execute(db);
  }
}

/** Names can be in any script. SQL_ASCII passes bytes through, so it serves too. */
export async function checkEncoding<Tables>(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0].server_encoding;
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    throw new Error(`its encoding is ${encoding}. Make one with "createdb -E UTF8 -T template0"`);
  }
}

/** An `unlimited` one waits for ever, as a migration or a copy must. */
export async function postgresDialect(url: string, unlimited: boolean): Promise<Dialect> {
  const pool = new pg.Pool({
    connectionString: await driverAddress(url),
    application_name: 'coinop',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    types: numberTypes(),
  });
  // A lost connection fails its query and is replaced. With no listener it would also end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  if (!unlimited) cutSilentConnections(pool);
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => (unlimited ? new PostgresDriver({ pool }) : new TimeLimitedDriver({ pool })),
    createAdapter: () => new TransactionLockAdapter(),
  });
}

import { type Dialect, type Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';

const CONNECT_MS = 5000;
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

/** The driver takes these modes for `verify-full`, and would say so in a warning of nine lines. */
function withPlainSslMode(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');
}

/** Names can be in any script. SQL_ASCII passes bytes through, so it serves too. */
export async function checkEncoding<Tables>(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0].server_encoding;
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    throw new Error(`its encoding is ${encoding}. Make one with "createdb -E UTF8 -T template0"`);
  }
}

/** A connection outside the pool, under a name of its own. It is not replaced if it is lost. */
export async function connectApart(url: string, name: string): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: withPlainSslMode(url),
    application_name: name,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
  });
  client.on('error', () => undefined);
  await client.connect();
  return client;
}

/** A `patient` one waits for ever, as a migration or a copy must. */
export function postgresDialect(url: string, patient: boolean): Dialect {
  const pool = new pg.Pool({
    connectionString: withPlainSslMode(url),
    application_name: 'coinop',
    connectionTimeoutMillis: CONNECT_MS,
    idle_in_transaction_session_timeout: patient ? undefined : IDLE_TRANSACTION_MS,
    keepAlive: true,
    types: numberTypes(),
  });
  // A lost connection fails its query and is replaced. With no listener it would also end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  if (!patient) cutSilentConnections(pool);
  return new PostgresDialect({ pool });
}

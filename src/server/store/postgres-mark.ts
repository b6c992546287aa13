// Shows that an arcade is running on a PostgreSQL database, however idle it is.
// The mark is a shared advisory lock, so a crash leaves nothing to clear away, and a new server can start before the
// old one stops. It belongs to a transaction and not to the session, which a pooler would keep after its client left.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';
import { LOCKS } from './postgres.ts';
import { CONNECT_MS, driverAddress } from './postgres-address.ts';

const RENEW_EVERY_MS = 10_000;
/** The mark of a machine that has gone without a word lasts this long. */
const LAPSE_MS = 60_000;
const RETRY_MS = 500;
/** Long enough for an arcade to put back a mark that it lost to a restart of PostgreSQL. */
const WATCH_MS = 3 * RETRY_MS;
const LOOK_EVERY_MS = 100;

/** As SQL: whether another connection has a lock. */
function heldByOthers(lock: number): string {
  return `exists (
    select from pg_locks
    where locktype = 'advisory' and classid = ${LOCKS.coinop} and objid = ${lock} and objsubid = 2
      and database = (select oid from pg_database where datname = current_database()) and pid <> pg_backend_pid())`;
}

/** One arcade's mark. It is put back whenever its connection is lost. */
export class RunningMark {
  /** This is a server without Redis, and another such was there first. */
  hasOtherServer = false;

  private readonly address: string;
  private readonly lone: boolean;
  private client?: pg.Client;
  private timer?: NodeJS.Timeout;
  private renewing?: Promise<void>;
  private removed = false;

  private constructor(address: string, lone: boolean) {
    this.address = address;
    this.lone = lone;
  }

  static async place(url: string, lone: boolean): Promise<RunningMark> {
    const mark = new RunningMark(await driverAddress(url), lone);
    try {
      mark.hasOtherServer = await mark.take();
    } catch (error) {
      await mark.remove();
      throw error;
    }
    return mark;
  }

  async remove(): Promise<void> {
    this.removed = true;
    await this.renewing;
    clearTimeout(this.timer);
    // A pooler answers a goodbye before it has ended the transaction.
    await this.client?.query('rollback').catch(() => undefined);
    await this.client?.end();
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client({
      connectionString: this.address,
      application_name: 'coinop mark',
      connectionTimeoutMillis: CONNECT_MS,
      query_timeout: CONNECT_MS,
    });
    this.client = client;
    client.on('error', () => this.drop(client));
    await client.connect();
    return client;
  }

  /** Begins the transaction anew, so that none grows old. Says whether another server without Redis is running. */
  private async take(): Promise<boolean> {
    const ending = this.client ? 'commit;' : '';
    const client = this.client ?? (await this.connect());
    const lock = (key: number): string => `pg_try_advisory_xact_lock_shared(${LOCKS.coinop}, ${key})`;
    // Between statements this isolation level has no snapshot, so it holds up no vacuum.
    const results = await client.query(`
      ${ending} begin isolation level read committed;
      set local idle_in_transaction_session_timeout = ${LAPSE_MS};
      select ${lock(LOCKS.running)} as taken,
        ${this.lone ? `${lock(LOCKS.lone)} and ${heldByOthers(LOCKS.lone)}` : 'false'} as other`);
    const [{ taken, other }] = [results].flat().flatMap(({ rows }) => rows);
    if (!taken) throw new Error('it is being restored. Start the arcade when that is done');
    this.renewIn(RENEW_EVERY_MS);
    return other;
  }

  private drop(client: pg.Client | undefined): void {
    if (client !== this.client) return;
    this.client = undefined;
    void client?.end();
    this.renewIn(RETRY_MS);
  }

  private renewIn(milliseconds: number): void {
    clearTimeout(this.timer);
    if (this.removed) return;
    this.timer = setTimeout(() => {
      this.renewing = this.take().then(
        () => undefined,
        () => this.drop(this.client),
      );
    }, milliseconds);
  }
}

/** Says whether no arcade is running. If so, none can start until the transaction ends. */
export async function excludeArcades(transaction: Database): Promise<boolean> {
  const holds = async (condition: string): Promise<boolean> =>
    (await sql<{ holds: boolean }>`select ${sql.raw(condition)} as holds`.execute(transaction)).rows[0].holds;
  for (let watched = 0; watched < WATCH_MS; watched += LOOK_EVERY_MS) {
    if (await holds(heldByOthers(LOCKS.running))) return false;
    await sleep(LOOK_EVERY_MS);
  }
  return holds(`pg_try_advisory_xact_lock(${LOCKS.coinop}, ${LOCKS.running})`);
}

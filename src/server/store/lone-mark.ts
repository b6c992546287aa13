// Lets servers that share a PostgreSQL database, but no Redis, notice each other.
import { connectApart } from './postgres.ts';

const MARK = 'coinop without Redis';

export interface LoneMark {
  /** Another such server was there first. */
  readonly others: boolean;
  remove(): Promise<void>;
}

/**
 * The mark is a connection's name, so it goes with its process and a crash leaves nothing to clear away. It is no lock:
 * many hosting services start the new server before they stop the old one, and would wait for each other for ever.
 */
export async function markLone(url: string): Promise<LoneMark> {
  const client = await connectApart(url, MARK);
  try {
    const { rows } = await client.query(
      'select 1 from pg_stat_activity where datname = current_database() and application_name = $1 and pid <> pg_backend_pid()',
      [MARK],
    );
    return { others: rows.length > 0, remove: () => client.end() };
  } catch (error) {
    await client.end();
    throw error;
  }
}

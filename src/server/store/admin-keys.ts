import { randomBytes } from 'node:crypto';
import type { Database } from './database.ts';
import { hashOf } from './players.ts';

const LINK_MS = 10 * 60_000;
export const SESSION_MS = 12 * 3_600_000;

export interface AdminKey {
  readonly secret: string;
  /** What the log calls whoever holds it. */
  readonly label: string;
}

function newSecret(): string {
  // No sign that a chat app or a terminal would leave out of a link.
  return randomBytes(24).toString('hex');
}

/** Links to the admin page, and their sessions. */
export class AdminKeyStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async makeLink(now: number): Promise<AdminKey> {
    const [secret, label] = [newSecret(), randomBytes(2).toString('hex').toUpperCase()];
    await this.db
      .insertInto('admin_keys')
      .values({ hash: hashOf(secret), kind: 'link', label, expires_at: now + LINK_MS })
      .execute();
    return { secret, label };
  }

  /** Turns a link into a session in one statement, so that of any who try at once only one gets it. */
  async spendLink(link: string, now: number): Promise<AdminKey | undefined> {
    const secret = newSecret();
    const row = await this.db
      .updateTable('admin_keys')
      .set({ hash: hashOf(secret), kind: 'session', expires_at: now + SESSION_MS })
      .where('hash', '=', hashOf(link))
      .where('kind', '=', 'link')
      .where('expires_at', '>', now)
      .returning('label')
      .executeTakeFirst();
    return row && { secret, label: row.label };
  }

  /** The label of a session that still holds. */
  async labelOf(session: string, now: number): Promise<string | undefined> {
    const row = await this.db
      .selectFrom('admin_keys')
      .select('label')
      .where('hash', '=', hashOf(session))
      .where('kind', '=', 'session')
      .where('expires_at', '>', now)
      .executeTakeFirst();
    return row?.label;
  }

  async end(session: string): Promise<void> {
    await this.db.deleteFrom('admin_keys').where('hash', '=', hashOf(session)).execute();
  }

  /** Deletes those that expire before a time. */
  async prune(before: number): Promise<void> {
    await this.db.deleteFrom('admin_keys').where('expires_at', '<', before).execute();
  }
}

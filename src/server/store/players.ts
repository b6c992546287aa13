import { createHash, randomBytes } from 'node:crypto';
import type { Database } from './database.ts';

export interface Player {
  readonly id: string;
  readonly name: string | null;
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Players have no accounts: whoever holds a player's token is that player. */
export class PlayerStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async create(name: string | null, now: number): Promise<Player & { token: string }> {
    const id = randomBytes(9).toString('base64url');
    const token = randomBytes(32).toString('base64url');
    await this.db
      .insertInto('players')
      .values({ id, token_hash: hashOf(token), name, created_at: now })
      .execute();
    return { id, token, name };
  }

  byToken(token: string): Promise<Player | undefined> {
    return this.db
      .selectFrom('players')
      .select(['id', 'name'])
      .where('token_hash', '=', hashOf(token))
      .executeTakeFirst();
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.updateTable('players').set({ name }).where('id', '=', id).execute();
  }
}

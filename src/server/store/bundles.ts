import type { Database } from './database.ts';

export interface Bundle {
  readonly hash: string;
  readonly game: string;
  readonly version: number;
  readonly source: string;
}

/** Every bundle that has been served, so that whatever began on old rules can go on with them. */
export class BundleStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async keep(bundles: readonly Bundle[], now: number): Promise<void> {
    if (bundles.length === 0) return;
    await this.db
      .insertInto('bundles')
      .values(
        bundles.map(({ hash, game, version, source }) => ({ hash, game, version, source, created_at: now })),
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async source(hash: string): Promise<string | undefined> {
    const row = await this.db
      .selectFrom('bundles')
      .select('source')
      .where('hash', '=', hash)
      .executeTakeFirst();
    return row?.source;
  }
}

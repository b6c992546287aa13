import { type Migration, Migrator } from 'kysely';
import type { Database } from './database.ts';
import { rewriteFile } from './erasure.ts';
import { FIRST_MIGRATION } from './migrations/001-players-rooms-bundles.ts';
import { SCORE_MIGRATION } from './migrations/002-scores.ts';
import { LEASE_MIGRATION } from './migrations/003-leases.ts';
import { SANCTION_MIGRATION } from './migrations/004-sanctions.ts';
import { REVISION_MIGRATION } from './migrations/005-revisions.ts';
import { WAITING_MIGRATION } from './migrations/006-waiting-games.ts';
import { CONTEST_MIGRATION } from './migrations/007-contests.ts';
import { HOSTING_MIGRATION } from './migrations/008-hosting.ts';
import { ADMIN_MIGRATION } from './migrations/009-admin.ts';

/** Run in order of their names. One that has been released is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '001-players-rooms-bundles': FIRST_MIGRATION,
  '002-scores': SCORE_MIGRATION,
  '003-leases': LEASE_MIGRATION,
  '004-sanctions': SANCTION_MIGRATION,
  '005-revisions': REVISION_MIGRATION,
  '006-waiting-games': WAITING_MIGRATION,
  '007-contests': CONTEST_MIGRATION,
  '008-hosting': HOSTING_MIGRATION,
  '009-admin': ADMIN_MIGRATION,
};

/** Brings a database up to date, and leaves one that a newer release has written untouched. `before` is told the first migration that an old one needs. */
export async function migrate(db: Database, before?: (migration: string) => Promise<void>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const known = before ? await migrator.getMigrations() : [];
  const next = known.findIndex(({ executedAt }) => !executedAt);
  if (next > 0) await before?.(known[next].name);
  const { error, results = [] } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error(
      'it was written by a newer version of Coinop. Upgrade, or restore a backup of this version',
    );
  }
  if (error) throw error;
  // A file from before this migration was written without overwriting what was deleted.
  const made = results.map(({ migrationName }) => migrationName);
  if (made.includes('005-revisions') && !made.includes('001-players-rooms-bundles')) {
    // It needs as much free space as the file takes, and an arcade that lacks it must still start.
    await rewriteFile(db).catch(() => undefined);
  }
}

import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { ADMIN_MIGRATION } from './admin-migration.ts';
import { CONTEST_MIGRATION } from './contest-migration.ts';
import type { Database } from './database.ts';
import { rewriteFile } from './erasure.ts';
import { HOSTING_MIGRATION } from './hosting-migration.ts';
import { LEASE_MIGRATION } from './lease-migration.ts';
import { REVISION_MIGRATION } from './revision-migration.ts';
import { SANCTION_MIGRATION } from './sanction-migration.ts';
import { SCORE_MIGRATION } from './score-migration.ts';
import { WAITING_MIGRATION } from './waiting-migration.ts';

/** Run in order of their names. One that has been released is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '001-players-rooms-bundles': {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable('players')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('name', 'text')
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .execute();
      await db.schema
        .createTable('bundles')
        .addColumn('hash', 'text', (column) => column.primaryKey())
        .addColumn('game', 'text', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('source', 'text', (column) => column.notNull())
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .execute();
      await db.schema
        .createTable('rooms')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('state', 'text', (column) => column.notNull())
        .addColumn('updated_at', 'bigint', (column) => column.notNull())
        .execute();
      await db.schema
        .createTable('journals')
        .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('round', 'integer', (column) => column.notNull())
        .addColumn('piece', 'integer', (column) => column.notNull())
        .addColumn('entries', sql`bytea`, (column) => column.notNull())
        .addPrimaryKeyConstraint('journals_key', ['code', 'round', 'piece'])
        .execute();
    },
  },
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

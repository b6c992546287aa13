import { type Kysely, type Migration, sql } from 'kysely';

export const FIRST_MIGRATION: Migration = {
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
};

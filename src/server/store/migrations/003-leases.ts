import type { Kysely, Migration } from 'kysely';

/** A lease has a small row of its own, since it is written every second and its room's state is not. */
export const LEASE_MIGRATION: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable('leases')
      .addColumn('code', 'text', (column) => column.primaryKey().references('rooms.code').onDelete('cascade'))
      .addColumn('fence', 'integer', (column) => column.notNull())
      .addColumn('owner', 'text')
      .addColumn('address', 'text', (column) => column.notNull())
      .addColumn('renewed_at', 'bigint', (column) => column.notNull())
      .addColumn('expires_at', 'bigint', (column) => column.notNull())
      .addColumn('kept_until', 'bigint', (column) => column.notNull())
      .execute();
    await db.schema
      .alterTable('rooms')
      .addColumn('round', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  },
};

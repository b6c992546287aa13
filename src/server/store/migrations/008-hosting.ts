import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Sign-in, and events. */
export const HOSTING_MIGRATION: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema.alterTable('players').addColumn('identity', 'text').execute();
    await db.schema.createIndex('players_by_identity').unique().on('players').column('identity').execute();
    await db.schema
      .createTable('deliveries')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('target', 'text', required)
      .addColumn('type', 'text', required)
      .addColumn('subject', 'text', required)
      .addColumn('made_at', 'bigint', required)
      .addColumn('attempts', 'integer', required)
      .addColumn('due_at', 'bigint')
      .addColumn('outcome', 'text')
      .execute();
    await db.schema.createIndex('deliveries_by_due').on('deliveries').columns(['target', 'due_at']).execute();
  },
};

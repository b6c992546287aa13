import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

type Column = ColumnDefinitionBuilder;

const key = (column: Column): Column => column.primaryKey();
const required = (column: Column): Column => column.notNull();
const ofPlayer = (column: Column): Column => column.notNull().references('players.id').onDelete('cascade');

const INDEXES = [
  ['reports', 'reporter_id'],
  ['reports', 'player_id'],
  ['admin_log', 'player_id'],
  ['admin_log', 'subject'],
];

/** The admin page, and reports. */
export const ADMIN_MIGRATION: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('admin_keys')
      .addColumn('hash', 'text', key)
      .addColumn('kind', 'text', required)
      .addColumn('label', 'text', required)
      .addColumn('expires_at', 'bigint', required)
      .execute();
    await schema
      .createTable('admin_log')
      .addColumn('id', 'text', key)
      .addColumn('at', 'bigint', required)
      .addColumn('via', 'text', required)
      .addColumn('admin', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('subject', 'text', required)
      .addColumn('player_id', 'text', (column) => column.references('players.id').onDelete('set null'))
      .execute();
    await schema
      .createTable('choices')
      .addColumn('name', 'text', key)
      .addColumn('value', 'text', required)
      .execute();
    await schema
      .createTable('reports')
      .addColumn('id', 'text', key)
      .addColumn('reporter_id', 'text', ofPlayer)
      .addColumn('player_id', 'text', ofPlayer)
      .addColumn('kind', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('made_at', 'bigint', required)
      .addColumn('open', 'integer', required)
      .execute();
    await schema
      .createTable('load_samples')
      .addColumn('minute', 'bigint', required)
      .addColumn('process', 'text', required)
      .addColumn('players', 'integer', required)
      .addColumn('rooms', 'integer', required)
      .addColumn('busy', 'integer', required)
      .addColumn('megabytes', 'integer', required)
      .addPrimaryKeyConstraint('load_samples_key', ['minute', 'process'])
      .execute();
    for (const [table, column] of INDEXES)
      await schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
  },
};

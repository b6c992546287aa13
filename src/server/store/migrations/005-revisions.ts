import { type ColumnDefinitionBuilder, type Kysely, type Migration, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const fromZero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

/** Revisions of a game's rules, runs that came too late, and when a nameless player was last seen. */
export const REVISION_MIGRATION: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable('revisions')
      .addColumn('game', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('revision', 'integer', required)
      .addColumn('bundle', 'text', required)
      .addColumn('turn', 'integer', required)
      .addPrimaryKeyConstraint('revisions_key', ['game', 'version', 'revision'])
      .execute();
    await sql`insert into revisions select distinct game, version, 0, '', 1 from boards`.execute(db);
    await db.schema.alterTable('boards').addColumn('revision', 'integer', fromZero).execute();
    await db.schema.alterTable('boards').addColumn('ticketed_at', 'bigint', fromZero).execute();
    await db.schema.alterTable('runs').addColumn('revision', 'integer', fromZero).execute();
    await db.schema.alterTable('runs').addColumn('late', 'integer', fromZero).execute();
    await db.schema.alterTable('players').addColumn('seen_at', 'bigint', fromZero).execute();
    await sql`create index players_without_name on players (id) where name is null`.execute(db);
  },
};

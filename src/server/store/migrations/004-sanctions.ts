import type { Kysely, Migration } from 'kysely';

/** Every process reads all bans and struck names every few seconds, so neither may take a search of the players. */
export const SANCTION_MIGRATION: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable('struck_names')
      .addColumn('player_id', 'text', (column) =>
        column.notNull().references('players.id').onDelete('cascade'),
      )
      .addColumn('name', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('struck_names_key', ['player_id', 'name'])
      .execute();
    await db.schema.createIndex('players_by_banned').on('players').column('banned').execute();
  },
};

import type { Kysely, Migration } from 'kysely';

/** Only its rules know whose turn it is in an older room's match, so that is listed once it has been opened again. */
export const WAITING_MIGRATION: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable('waiting_seats')
      .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
      .addColumn('seat', 'integer', (column) => column.notNull())
      .addColumn('game', 'text', (column) => column.notNull())
      // No reference: an open room may write a deleted player's seat before it hears of the deletion.
      .addColumn('player_id', 'text')
      .addColumn('bot_name', 'text')
      .addColumn('awaited', 'integer', (column) => column.notNull())
      .addColumn('moved_at', 'bigint', (column) => column.notNull())
      .addPrimaryKeyConstraint('waiting_seats_key', ['code', 'seat'])
      .execute();
    await db.schema.createIndex('waiting_seats_by_player').on('waiting_seats').column('player_id').execute();
  },
};

import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const ofTournament = (column: Column): Column =>
  column.notNull().references('tournaments.code').onDelete('cascade');
const playerWhileKept = (column: Column): Column => column.references('players.id').onDelete('set null');

async function ratings(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('ratings')
    .addColumn('player_id', 'text', (column) => column.notNull().references('players.id').onDelete('cascade'))
    .addColumn('game', 'text', required)
    .addColumn('mu', 'double precision', required)
    .addColumn('sigma', 'double precision', required)
    .addColumn('matches', 'integer', required)
    .addColumn('sort_key', 'text', required)
    .addColumn('history', 'text', required)
    .addPrimaryKeyConstraint('ratings_key', ['player_id', 'game'])
    .execute();
  await db.schema.alterTable('standings').addColumn('rating', 'integer').execute();
  await db.schema.alterTable('standings').addColumn('change', 'integer').execute();
  await db.schema.alterTable('standings').addColumn('team', 'integer').execute();
  // Nothing says which earlier matches were in public rooms, so none is shown.
  await db.schema
    .alterTable('matches')
    .addColumn('public', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}

async function tournaments(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('tournaments')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('organiser_id', 'text', playerWhileKept)
    .addColumn('title', 'text', required)
    .addColumn('terms', 'text', required)
    .addColumn('phase', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('ends_at', 'bigint')
    .addColumn('due_at', 'bigint')
    .addColumn('revision', 'integer', required)
    .execute();
  await db.schema
    .createTable('entrants')
    .addColumn('tournament', 'text', ofTournament)
    .addColumn('number', 'integer', required)
    .addColumn('player_id', 'text', playerWhileKept)
    .addColumn('seed', 'integer', required)
    .addColumn('status', 'text', required)
    .addPrimaryKeyConstraint('entrants_key', ['tournament', 'number'])
    .execute();
  await db.schema
    .createTable('pairings')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('tournament', 'text', ofTournament)
    .addColumn('number', 'integer', required)
    .addColumn('open', 'integer', required)
    .addColumn('state', 'text', required)
    .execute();
  await db.schema.alterTable('matches').addColumn('pairing', 'text').execute();
  const indexes = [
    ['tournaments', 'due_at'],
    ['tournaments', 'organiser_id'],
    ['entrants', 'player_id'],
    ['pairings', 'tournament'],
    ['pairings', 'open'],
    ['matches', 'pairing'],
  ];
  for (const [table, column] of indexes)
    await db.schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
}

/** Makes the tables of contest-tables.ts. */
export const CONTEST_MIGRATION: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await ratings(db);
    await tournaments(db);
  },
};

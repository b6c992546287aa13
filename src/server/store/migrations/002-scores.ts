import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

type Column = ColumnDefinitionBuilder;

const key = (column: Column): Column => column.primaryKey();
const required = (column: Column): Column => column.notNull();
const fromZero = (column: Column): Column => column.notNull().defaultTo(0);
const partOf =
  (table: string) =>
  (column: Column): Column =>
    column.notNull().references(`${table}.id`).onDelete('cascade');

async function index(db: Kysely<unknown>, table: string, columns: string[]): Promise<void> {
  await db.schema
    .createIndex(`${table}_by_${columns.join('_')}`)
    .on(table)
    .columns(columns)
    .execute();
}

async function players(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('players').addColumn('banned', 'integer', fromZero).execute();
  await db.schema.alterTable('players').addColumn('recovery_hash', 'text').execute();
  await index(db, 'players', ['recovery_hash']);
  await db.schema
    .createTable('tokens')
    .addColumn('hash', 'text', key)
    .addColumn('player_id', 'text', partOf('players'))
    .execute();
  await index(db, 'tokens', ['player_id']);
}

async function challenges(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('secrets')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required)
    .execute();
  await db.schema
    .createTable('days')
    .addColumn('day', 'text', key)
    .addColumn('feature', 'text', required)
    .execute();
  await db.schema
    .createTable('tickets')
    .addColumn('id', 'text', key)
    .addColumn('player_id', 'text', partOf('players'))
    .addColumn('issued_at', 'bigint', required)
    .addColumn('terms', 'text', required)
    .execute();
  await index(db, 'tickets', ['player_id']);
  await index(db, 'tickets', ['issued_at']);
  await db.schema
    .createTable('tries')
    .addColumn('player_id', 'text', partOf('players'))
    .addColumn('day', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('mode', 'text', required)
    .addColumn('used', 'integer', required)
    .addPrimaryKeyConstraint('tries_key', ['player_id', 'day', 'game', 'mode'])
    .execute();
}

async function runs(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('runs')
    .addColumn('id', 'text', key)
    .addColumn('player_id', 'text', partOf('players'))
    .addColumn('ticket', 'text', (column) => column.notNull().unique())
    .addColumn('game', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('mode', 'text', required)
    .addColumn('day', 'text', required)
    .addColumn('board_id', 'text')
    .addColumn('sort_key', 'text')
    .addColumn('score', 'double precision', required)
    .addColumn('ticks', 'integer', required)
    .addColumn('won', 'integer')
    .addColumn('shared', 'integer', fromZero)
    .addColumn('played_at', 'bigint', required)
    .addColumn('digest', 'text', required)
    .addColumn('receipt', 'text', required)
    .addColumn('replay', 'text', required)
    .execute();
  await index(db, 'runs', ['player_id', 'played_at']);
  await index(db, 'runs', ['player_id', 'day', 'board_id']);
}

async function boards(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('boards')
    .addColumn('id', 'text', key)
    .addColumn('game', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('mode', 'text', required)
    .addColumn('day', 'text', required)
    .addColumn('rank_by', 'text', required)
    .addColumn('arrivals', 'bigint', required)
    .execute();
  await index(db, 'boards', ['day', 'game']);
  await db.schema
    .createTable('entries')
    .addColumn('board_id', 'text', partOf('boards'))
    .addColumn('sort_key', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('run_id', 'text', required)
    .addPrimaryKeyConstraint('entries_key', ['board_id', 'sort_key'])
    .addUniqueConstraint('entries_one_each', ['player_id', 'board_id'])
    .execute();
  await db.schema
    .createTable('sections')
    .addColumn('board_id', 'text', partOf('boards'))
    .addColumn('first_key', 'text', required)
    .addColumn('size', 'integer', required)
    .addPrimaryKeyConstraint('sections_key', ['board_id', 'first_key'])
    .execute();
}

async function matches(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('matches')
    .addColumn('id', 'text', key)
    .addColumn('game', 'text', required)
    .addColumn('played_at', 'bigint', required)
    .addColumn('replay', 'text')
    .execute();
  await db.schema
    .createTable('standings')
    .addColumn('match_id', 'text', partOf('matches'))
    .addColumn('seat', 'integer', required)
    .addColumn('player_id', 'text', (column) => column.references('players.id').onDelete('set null'))
    .addColumn('name', 'text', required)
    .addColumn('place', 'integer', required)
    .addColumn('score', 'double precision', required)
    .addColumn('ending', 'text', required)
    .addPrimaryKeyConstraint('standings_key', ['match_id', 'seat'])
    .execute();
  await index(db, 'standings', ['player_id']);
}

/** Makes the tables of score-tables.ts. */
export const SCORE_MIGRATION: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    for (const make of [players, challenges, runs, boards, matches]) await make(db);
  },
};

// Times a board's pages, a player's rank and a new run as one board grows, and the pages of a ladder as long.
// Every run is another player's,
// which is the worst case: the board is as long as the table of runs.
//   npx tsx bench/boards.ts [--runs 100000,1000000] [--samples 200] [--database-url postgres://…]
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { Rng } from '../src/engine/rng.ts';
import { BoardStore, boardId } from '../src/server/store/boards.ts';
import { type Database, isPostgres, openForUpkeep } from '../src/server/store/database.ts';
import { MAX_SECTION, sortKey } from '../src/server/store/rank-index.ts';
import { ladderId, RatingStore } from '../src/server/store/ratings.ts';
import { RunStore } from '../src/server/store/runs.ts';
import { TicketStore, type TicketTerms } from '../src/server/store/tickets.ts';

const ROWS_AT_ONCE = 1000;
const PAGE = 50;
/** Few enough that ties are long, as on a real board. */
const SCORES = 5000;

const NAME = { game: 'bench', version: 1, revision: 0, mode: '', day: '' };
const BOARD = boardId(NAME);
const LADDER = ladderId(NAME.game);
const SETUP = { bundle: '', seed: 0, mapText: '', opts: {} };
const TERMS: TicketTerms = { ...NAME, ...SETUP, tickRate: 30, maxTicks: 36_000, rankBy: 'score' };

const idOf = (number: number): string => String(number).padStart(20, '0');

/** Adds players up to a number, with a run each. It writes in bulk: one commit a run would take an hour. */
async function grow(db: Database, from: number, to: number, rng: Rng): Promise<void> {
  const { arrivals } = await db
    .selectFrom('boards')
    .select('arrivals')
    .where('id', '=', BOARD)
    .executeTakeFirstOrThrow();
  for (let first = from; first < to; first += ROWS_AT_ONCE) {
    const runs = Array.from({ length: Math.min(ROWS_AT_ONCE, to - first) }, (_, index) => {
      const [id, score] = [idOf(first + index), rng.int(SCORES)];
      const place = { board_id: BOARD, sort_key: sortKey(-score, arrivals + 1 + first + index - from) };
      const blanks = { digest: '', receipt: '{}', replay: '{}', won: null, played_at: 0 };
      return { id, player_id: id, ticket: id, score, ticks: 900, ...NAME, ...place, ...blanks };
    });
    const players = runs.map(({ id }) => ({ id, name: `P${Number(id)}`, created_at: 0 }));
    const entries = runs.map(({ id, sort_key }) => ({
      board_id: BOARD,
      sort_key,
      player_id: id,
      run_id: id,
    }));
    await db.insertInto('players').values(players).execute();
    await db.insertInto('runs').values(runs).execute();
    await db.insertInto('entries').values(entries).execute();
    const rated = runs.map(({ id, score, sort_key }) => ({
      player_id: id,
      game: NAME.game,
      mu: score,
      sigma: 1,
      matches: 9,
      sort_key,
      history: '[]',
    }));
    await db.insertInto('ratings').values(rated).execute();
    await db
      .insertInto('entries')
      .values(entries.map((entry) => ({ ...entry, board_id: LADDER, run_id: '' })))
      .execute();
    // SQLite's driver frees its statements only between turns of the event loop.
    await setImmediate();
  }
  await db
    .updateTable('boards')
    .set({ arrivals: arrivals + to - from })
    .execute();
}

/** Cuts the board into sections three quarters full, which is midway between a new one and one about to split. */
async function cutSections(db: Database, board: string): Promise<void> {
  await db.deleteFrom('sections').where('board_id', '=', board).execute();
  await sql`
    insert into sections (board_id, first_key, size)
    select ${sql.lit(board)}, case when part = 0 then '' else min(sort_key) end, count(*)
    from (
      select sort_key, (row_number() over (order by sort_key) - 1) / ${sql.lit(MAX_SECTION * 0.75)} as part
      from entries where board_id = ${board}
    ) numbered
    group by part`.execute(db);
}

/** The median and the slowest but one in twenty, in milliseconds. */
async function time(samples: number, task: (sample: number) => Promise<unknown>): Promise<string> {
  const times: number[] = [];
  for (let sample = 0; sample < samples; sample++) {
    const start = performance.now();
    await task(sample);
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => times[Math.floor(samples * share)].toFixed(2)).join(' / ');
}

/** The rank as a plain count over the index gives it: the baseline, and the check. */
async function countedRank(db: Database, player: string): Promise<number> {
  const { rows } = await sql<{ rank: number }>`
    select count(*) as rank from entries where board_id = ${BOARD} and sort_key <= (
      select sort_key from entries where player_id = ${player} and board_id = ${BOARD})`.execute(db);
  return rows[0].rank;
}

async function measure(
  db: Database,
  size: number,
  samples: number,
  rng: Rng,
): Promise<Record<string, string>> {
  const [boards, runs, tickets] = [new BoardStore(db), new RunStore(db), new TicketStore(db)];
  const players = Array.from({ length: samples }, () => idOf(rng.int(size)));
  const [last] = await boards.page(NAME, size - 1, 1);
  for (const player of [last.player, ...players.slice(0, 10)]) {
    const [found, counted] = [(await boards.entryOf(NAME, player))?.rank, await countedRank(db, player)];
    if (found !== counted) throw new Error(`A player is ranked ${found}, and counting gives ${counted}.`);
  }
  const page = async (offset: number): Promise<unknown> => [
    await boards.size(NAME),
    await boards.page(NAME, offset, PAGE),
  ];
  const ratings = new RatingStore(db);
  const rungs = async (offset: number): Promise<unknown> => [
    await ratings.size(NAME.game),
    await ratings.page(NAME.game, offset, PAGE),
  ];
  if ((await ratings.page(NAME.game, size - PAGE, PAGE)).length !== PAGE)
    throw new Error('The ladder is short.');
  const issued: string[] = [];
  for (const player of players) issued.push(await tickets.issue(player, TERMS, 0));
  const newBest = (sample: number): Promise<unknown> => {
    const seat = { name: '', masks: [], result: { score: SCORES + size + sample, over: true, ticks: 900 } };
    const ticket = { id: issued[sample], player: players[sample], issuedAt: 0, terms: TERMS };
    return runs.record(
      { ticket, digest: '', late: false, replay: { format: 1, ...NAME, ...SETUP, seats: [seat] } },
      '',
      0,
    );
  };
  return {
    'First page': await time(samples, () => page(0)),
    'Last page': await time(samples, () => page(size - PAGE)),
    "A ladder's first page": await time(samples, () => rungs(0)),
    "A ladder's last page": await time(samples, () => rungs(size - PAGE)),
    'Rank of any player': await time(samples, (sample) => boards.entryOf(NAME, players[sample])),
    'Rank of the last player': await time(samples, () => boards.entryOf(NAME, last.player)),
    'The same by a plain count': await time(Math.min(samples, 20), () => countedRank(db, last.player)),
    'Storing and ranking a new best': await time(samples, newBest),
  };
}

async function bench(location: string, sizes: number[], samples: number): Promise<void> {
  const db = await openForUpkeep(location);
  try {
    if (await db.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
      throw new Error('This fills its database with made-up players. Give it an empty one.');
    }
    await db
      .insertInto('boards')
      .values([BOARD, LADDER].map((id) => ({ id, ...NAME, rank_by: 'score' as const, arrivals: 0 })))
      .execute();
    const rng = new Rng(1);
    const columns: Record<string, string>[] = [];
    for (const [index, size] of sizes.entries()) {
      console.error(`Filling the board to ${size} runs…`);
      await db.transaction().execute(async (bulk) => {
        await grow(bulk, sizes[index - 1] ?? 0, size, rng);
        for (const board of [BOARD, LADDER]) await cutSections(bulk, board);
      });
      // What PostgreSQL would have done by itself as the board grew.
      if (isPostgres(location)) await sql`vacuum analyze`.execute(db);
      columns.push(await measure(db, size, samples, rng));
    }
    const kind = isPostgres(location) ? 'PostgreSQL' : 'SQLite';
    console.log(`${kind}, Node ${process.versions.node}, ${cpus().length} x ${cpus()[0].model}\n`);
    const rows = [
      ['Median / 95th percentile, ms', ...sizes.map((size) => `${size.toLocaleString('en')} runs`)],
      ['---', ...sizes.map(() => '---')],
      ...Object.keys(columns[0]).map((task) => [task, ...columns.map((column) => column[task])]),
    ];
    for (const cells of rows) console.log(`| ${cells.join(' | ')} |`);
  } finally {
    await db.destroy();
  }
}

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '100000,1000000' },
    samples: { type: 'string', default: '200' },
    'database-url': { type: 'string' },
  },
});
const sizes = values.runs.split(',').map(Number);
if (!sizes.every((size, index) => Number.isInteger(size) && size > (sizes[index - 1] ?? PAGE))) {
  throw new Error(`--runs takes rising whole numbers above ${PAGE}, such as 100000,1000000.`);
}
const folder = await mkdtemp(join(tmpdir(), 'coinop-bench-'));
try {
  await bench(values['database-url'] ?? folder, sizes, Number(values.samples));
} finally {
  await rm(folder, { recursive: true, force: true });
}

import { CompiledQuery, Kysely } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../fixtures/arcade.ts';
import { BoardStore } from './boards.ts';
import { sqliteFile } from './database.ts';
import { MatchStore } from './matches.ts';
import { migrate } from './migrations.ts';
import { PlayerStore } from './players.ts';
import { Removals } from './removals.ts';
import { RunStore } from './runs.ts';
import { sqliteDialect } from './sqlite.ts';
import { TicketStore } from './tickets.ts';

describe('the queries of runs and boards', () => {
  it('each read an index, and never a whole table', async () => {
    const queries = [];
    const dialect = sqliteDialect(sqliteFile(scratchFolder()));
    const db = new Kysely({ dialect, log: ({ query }) => void queries.push(query) });
    onTestFinished(() => db.destroy());
    await migrate(db);
    const [players, tickets, runs, boards] = [PlayerStore, TicketStore, RunStore, BoardStore].map(
      (Store) => new Store(db),
    );
    const name = { game: 'g', version: 1, revision: 0, mode: '', day: '2030-03-14' };
    const terms = { ...name, rankBy: 'score' };

    queries.length = 0;
    let player = '';
    for (const score of [1, 2]) {
      player = (await players.byToken((await players.create(null, 0)).token)).id;
      const ticket = await tickets.held(await tickets.issue(player, terms, 0), player);
      await runs.record(
        { ticket, digest: '', replay: { seats: [{ result: { score, ticks: 1 } }] } },
        name.day,
        0,
      );
      await runs.spentOn(ticket.id, player);
    }
    expect(await boards.page(name, 1, 50)).toMatchObject([{ rank: 2, score: 1 }]);
    const { runId } = await boards.entryOf(name, player);
    await Promise.all([boards.lastRules(name), boards.daysBefore(name.day, 9), players.recover('code')]);
    await Promise.all([runs.byId(runId), runs.latest(player, 9, name), runs.entries(player)]);
    await new MatchStore(db).of(player);
    await new Removals(db).removeRun(runId, player);
    await new Removals(db).deletePlayer(player);

    const steps = [];
    for (const { sql, parameters } of queries.splice(0)) {
      const { rows } = await db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters));
      steps.push(...rows.map(({ detail }) => detail));
    }
    expect(steps).toContainEqual(
      expect.stringMatching(/^SEARCH near .*COVERING INDEX.*sort_key>\? AND sort_key<\?/),
    );
    // These are the results of subqueries, and not tables.
    expect(steps.filter((step) => /^SCAN (?!page|totals|latest|\()|AUTOMATIC/.test(step))).toEqual([]);
  });
});

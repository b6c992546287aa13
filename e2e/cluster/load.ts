// Players who never stop, and who note all that the arcade acknowledges.
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { A, B, DOWN, LEFT, type Rng } from '../../src/index.ts';
import type { HeadlessPlayer } from '../../src/testing/headless-player.ts';
import { answer, pair, player, post } from './players.ts';

const TABLES = 6;
const ENTRANTS = 4;
const SOLOISTS = 2;
const PACE_MS = 60;

/** How Ann and Bo play a short rated match of each kind: arcade, world, and a table with a picture. */
export const RATED = {
  duel: [{ input: () => LEFT }, { input: () => DOWN }],
  tally: [{ input: () => A }, { input: ({ scores }) => (scores[0] > 0 ? B : 0) }],
  'fours-duel': [{ choose: () => undefined }, { choose: () => undefined }],
};

interface Told {
  /** The trail of each move of Relay, by room, round and move. Two for one move mean that the first was lost. */
  readonly moves: Map<string, Set<number>>;
  /** The rounds of Relay in which a move was told, by host. Each must end in a stored result. */
  readonly tables: Map<HeadlessPlayer, Set<number>>;
  /** Each name and place of a rated match, by its id. */
  readonly matches: Map<string, string[]>;
  /** The ids of those matches, by room. */
  readonly finished: Map<string, Set<string>>;
  /** Each tournament as it was last shown, by its code. */
  readonly tournaments: Map<string, { phase: string; champions: number[] }>;
  /** The winner of each of the tournaments' pairings, by the id of its match. Two mean that the first was lost. */
  readonly pairings: Map<string, Set<number>>;
  /** By the id of the run. */
  readonly scores: Map<string, number>;
}

export const placesOf = (standings) => standings.map(({ name, place }) => `${place} ${name}`).sort();

/** Gives what is told, as it grows, and a function after which no new match or run begins. */
export async function startLoad(url: string, random: Rng) {
  const told: Told = {
    moves: new Map(),
    tables: new Map(),
    matches: new Map(),
    finished: new Map(),
    tournaments: new Map(),
    pairings: new Map(),
    scores: new Map(),
  };
  let phase: 'playing' | 'finishing' | 'over' = 'playing';
  onTestFinished(() => {
    phase = 'over';
  });
  const repeat = async (step: () => unknown) => {
    while (phase !== 'over') await Promise.all([step(), sleep(PACE_MS)]);
  };
  const startIfIdle = (host: HeadlessPlayer) => {
    if (phase === 'playing' && host.state.room.phase !== 'playing') host.send({ type: 'start' });
  };

  async function table() {
    const { ann, bo, code } = await pair('relay', url);
    const rounds = new Set<number>();
    told.tables.set(ann, rounds);
    const step = () => {
      startIfIdle(ann);
      for (const each of [ann, bo].filter(({ state }) => state.match)) {
        const [{ round }, { view }] = [each.state.start, each.state.match];
        const key = `${code} ${round} ${view.counters.moves}`;
        told.moves.set(key, (told.moves.get(key) ?? new Set()).add(view.counters.trail));
        rounds.add(round);
        answer(each, random.between(1, 9999));
      }
    };
    return () => repeat(step);
  }

  async function rated(game: string) {
    const { ann, bo, code } = await pair(game, url);
    const ids = new Set<string>();
    told.finished.set(code, ids);
    Object.assign(ann.policy, RATED[game][0]);
    Object.assign(bo.policy, RATED[game][1]);
    ann.send({ type: 'configure', settings: { rated: true } });
    await ann.until(({ room }) => room.settings.rated);
    const step = () => {
      const { results } = ann.state.room;
      if (results) told.matches.set(results.replay, placesOf(results.standings));
      if (results) ids.add(results.replay);
      startIfIdle(ann);
    };
    return () => repeat(step);
  }

  /** The same few play one knockout after another. Each step is one that can be repeated, since a kill may cut it off. */
  async function tournaments() {
    const entrants = await Promise.all(Array.from({ length: ENTRANTS }, (_, n) => player(url, `P${n}`)));
    for (const each of entrants) each.policy.choose = () => undefined;
    const [{ token }] = entrants;
    let code: string | undefined;
    const step = async () => {
      if (phase === 'playing')
        code ??= (await post(url, 'api/tournaments', { game: 'relay', format: 'knockout' }, token)).body.code;
      if (!code) return;
      const view = await (await fetch(`${url}api/tournaments/${code}`)).json();
      if (!view.entrants) return;
      told.tournaments.set(code, view);
      for (const { match, winner } of (view.rounds ?? []).flat().flatMap(({ pairings }) => pairings))
        if (match) told.pairings.set(match, (told.pairings.get(match) ?? new Set()).add(winner));
      const out = entrants.find(({ id }) => !view.entrants.some((entrant) => entrant.player === id));
      if (view.phase === 'ended') code = undefined;
      else if (out) await post(url, `api/tournaments/${code}/join`, {}, out.token);
      else if (view.phase === 'open') await post(url, `api/tournaments/${code}/start`, {}, token);
      for (const { room, sides } of view.pairings.filter(({ room }) => room)) {
        const ids = view.entrants.filter(({ number }) => sides.includes(number)).map((each) => each.player);
        const due = entrants.filter(({ id, state }) => ids.includes(id) && state.room?.code !== room);
        await Promise.all(due.map((each) => each.join(room)));
      }
    };
    return () => repeat(() => Promise.all([step().catch(() => undefined), sleep(4 * PACE_MS)]));
  }

  async function soloist() {
    const { token } = await player(url, 'Cy');
    const run = async () => {
      const { ticket } = (await post(url, 'api/tickets', { game: 'duel', board: 'open' }, token)).body;
      const masks = [
        [LEFT, random.between(1, 5)],
        [DOWN, 1],
      ];
      await sleep(2 * PACE_MS);
      const { status, body } = await post(url, 'api/runs', { ticket, masks }, token);
      if (status === 200) told.scores.set(body.id, body.score);
    };
    // A request that a kill cuts off was never acknowledged.
    return () => repeat(() => phase === 'playing' && run().catch(() => undefined));
  }

  const kinds = [
    ...Array(TABLES).fill(table),
    ...[...Object.keys(RATED), 'duel'].map((game) => () => rated(game)),
    tournaments,
    ...Array(SOLOISTS).fill(soloist),
  ];
  for (const play of await Promise.all(kinds.map((prepare) => prepare()))) void play();
  const windDown = () => {
    phase = 'finishing';
  };
  return { told, windDown };
}

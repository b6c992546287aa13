// Players who never stop, and who note all that the arcade acknowledges.
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { DOWN, LEFT, type Rng } from '../../src/index.ts';
import type { HeadlessPlayer } from '../../src/testing/headless-player.ts';
import { answer, pair, player, post } from './players.ts';

const TABLES = 6;
const DUELS = 3;
const SOLOISTS = 2;
const PACE_MS = 60;

interface Told {
  /** The trail of each move of Relay, by room, round and move. Two for one move mean that the first was lost. */
  readonly moves: Map<string, Set<number>>;
  /** The rounds of Relay in which a move was told, by host. Each must end in a stored result. */
  readonly tables: Map<HeadlessPlayer, Set<number>>;
  /** The winner of each duel, by the id of its match. */
  readonly duels: Map<string, string>;
  /** By the id of the run. */
  readonly scores: Map<string, number>;
}

/** Gives what is told, as it grows, and a function after which no new match or run begins. */
export async function startLoad(url: string, random: Rng) {
  const told: Told = { moves: new Map(), tables: new Map(), duels: new Map(), scores: new Map() };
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

  async function duel() {
    const { ann, bo } = await pair('duel', url);
    ann.policy.input = () => LEFT;
    bo.policy.input = () => DOWN;
    const step = () => {
      const { results } = ann.state.room;
      if (results) told.duels.set(results.replay, results.standings[0].name);
      startIfIdle(ann);
    };
    return () => repeat(step);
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

  const kinds = [...Array(TABLES).fill(table), ...Array(DUELS).fill(duel), ...Array(SOLOISTS).fill(soloist)];
  for (const play of await Promise.all(kinds.map((prepare) => prepare()))) void play();
  const windDown = () => {
    phase = 'finishing';
  };
  return { told, windDown };
}

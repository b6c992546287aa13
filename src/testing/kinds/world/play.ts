// The one loop in which every trial plays a world game.
import type { Options } from '../../../engine/options.ts';
import { Rng } from '../../../engine/rng.ts';
import { tickRateOf } from '../../../kinds/arcade/contract.ts';
import type { SeatInput, WorldGameClass } from '../../../kinds/world/contract.ts';
import { WorldRunner, type WorldSetup } from '../../../kinds/world/runner.ts';
import { neutralInput, toSeatInput } from '../../../kinds/world/seat-input.ts';
import type { CheckContext } from '../../check/job.ts';
import { breaches, isCount, listOf, maybe, type Term } from '../../check/shapes.ts';
import {
  foundInPlay,
  holdBot,
  holdNewGame,
  insist,
  outputProblems,
  PROGRESS,
  STATS,
} from '../realtime/conduct.ts';
import { randomPlayer } from '../realtime/random-player.ts';

/** Each tick, a random player goes away or comes back by this chance. */
const CHANCE_OF_ABSENCE = 0.002;

/** A world game under trial. */
export interface WorldCheck extends CheckContext {
  readonly Game: WorldGameClass;
}

/** Whoever plays every seat: made for one match, and then asked for each tick's inputs. */
export type WorldPlayers = (runner: WorldRunner, setup: WorldSetup) => () => readonly SeatInput[];

export interface WorldRun {
  readonly setup: WorldSetup;
  readonly players: WorldPlayers;
  /** It stops after so long, unless the game ends first. */
  readonly seconds: number;
  /** Called before the first tick and after each. It may give another runner to go on with. */
  watch?(runner: WorldRunner, events: readonly string[]): WorldRunner | undefined;
}

/** With `teams`, seats take turns to join two. */
export function setupFor(
  count: number,
  seed: number,
  { teams = false, opts = {} }: { teams?: boolean; opts?: Options } = {},
): WorldSetup {
  const seats = Array.from({ length: count }, (_, seat) => ({
    name: `Player ${seat + 1}`,
    team: teams ? seat % 2 : undefined,
  }));
  return { seed, mapText: '', opts, seats };
}

export const randomPlayers: WorldPlayers = ({ Game }, { seats, seed }) => {
  const rng = new Rng(seed, 1);
  const players = seats.map((_, seat) => ({ press: randomPlayer(Game, seed + seat), away: false }));
  return () =>
    players.map((player) => {
      if (rng.chance(CHANCE_OF_ABSENCE)) player.away = !player.away;
      return player.away ? neutralInput(Game, false) : toSeatInput(Game, player.press());
    });
};

/** Chance plays a game that has no bot. */
export function botPlayers(level: number): WorldPlayers {
  return (runner, setup) => {
    const { Game, game } = runner;
    if (!Game.bot) return randomPlayers(runner, setup);
    const bots = setup.seats.map((_, seat) => Game.bot?.(game, seat, level));
    for (const bot of bots) holdBot(bot);
    return () => bots.map((bot) => toSeatInput(Game, bot?.() ?? 0));
  };
}

function stateTerms(seats: number): Term[] {
  const bySeat =
    (test: (value: unknown) => boolean) =>
    (value: unknown): boolean =>
      listOf(test)(value) && (value as unknown[]).length === seats;
  return [
    [
      'scores',
      'a list with a whole number for each of opts.seats, from the constructor on',
      bySeat(Number.isSafeInteger),
    ],
    ...PROGRESS,
    ['places()', 'a list with a whole number from 1 for each seat', maybe(bySeat(isCount))],
  ];
}

/** Throws a finding when a world breaks its contract. */
function holdWorld({ game, tick }: WorldRunner, seats: number): void {
  const { scores, over, won, events } = game;
  const when = `after ${tick} ticks`;
  // A match can be stopped on any tick, and is then asked for its results.
  insist(breaches({ scores, over, won, events, 'places()': game.places?.() }, stateTerms(seats)), when);
  insist(breaches({ [STATS[0]]: game.stats?.(tick % seats) }, [STATS]), when);
}

/** Plays a match, and turns whatever it throws into a finding. */
export function play({ Game, pulse }: WorldCheck, { setup, players, seconds, watch }: WorldRun): WorldRunner {
  const { length } = setup.seats;
  let tick = 0;
  try {
    pulse();
    let runner = WorldRunner.start(Game, setup);
    holdNewGame(runner.game);
    const press = players(runner, setup);
    let events: readonly string[] = [];
    for (;;) {
      holdWorld(runner, length);
      runner = watch?.(runner, events) ?? runner;
      if (runner.game.over || tick >= seconds * tickRateOf(Game)) return runner;
      pulse();
      const output = runner.step(press());
      events = output.events;
      insist(outputProblems(events, output.effects), `after ${++tick} ticks`);
    }
  } catch (error) {
    const opts = Object.keys(setup.opts).length > 0 ? `, options ${JSON.stringify(setup.opts)}` : '';
    throw foundInPlay(error, tick, `seed ${setup.seed}, ${length} seats${opts}`);
  }
}

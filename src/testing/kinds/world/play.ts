// The one loop in which every trial plays a world game.
import type { Options } from '../../../engine/options.ts';
import { Rng } from '../../../engine/rng.ts';
import { tickRateOf } from '../../../kinds/arcade/contract.ts';
import type { SeatInput, WorldGameClass } from '../../../kinds/world/contract.ts';
import { WorldRunner, type WorldSetup } from '../../../kinds/world/runner.ts';
import { neutralInput, toSeatInput } from '../../../kinds/world/seat-input.ts';
import { Found } from '../../check/finding.ts';
import type { CheckContext } from '../../check/job.ts';
import { breaches, isBoolean, isCount, listOf, maybe, type Term } from '../../check/shapes.ts';
import { insist, METHODS, outputProblems, STATS } from '../arcade/conduct.ts';
import { randomPlayer } from '../arcade/random-player.ts';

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
    if (bots.some((bot) => typeof bot !== 'function')) {
      throw new Found(
        'bot',
        '"static bot" did not return a function.',
        "Return a function that gives each tick's input: return () => …",
      );
    }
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
    ['over', 'true or false, from the constructor on', isBoolean],
    ['won', 'true or false', maybe(isBoolean)],
    ['events', 'a list of the sounds of this tick: events = []', Array.isArray],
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
    insist(breaches(runner.game, METHODS), 'in a new game');
    if (runner.game.over)
      throw new Found('contract', 'A new game is already over.', 'Begin with over = false.');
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
    if (error instanceof Found) throw error;
    const opts = Object.keys(setup.opts).length > 0 ? `, options ${JSON.stringify(setup.opts)}` : '';
    const message = `${error} (after ${tick} ticks, with seed ${setup.seed}, ${length} seats${opts})`;
    throw new Found(
      'throw',
      message,
      'A game and its bot must not throw, whatever is pressed: handle this case.',
      error,
    );
  }
}

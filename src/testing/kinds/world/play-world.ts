import { checkBotLevel } from '../../../engine/bot-levels.ts';
import type { Options } from '../../../engine/options.ts';
import { tickRateOf } from '../../../kinds/arcade/contract.ts';
import type { SeatInput, WorldGameClass } from '../../../kinds/world/contract.ts';
import { LocalMatch } from '../../../kinds/world/local-match.ts';
import { worldPlaces } from '../../../kinds/world/results.ts';

const DEFAULT_MINUTES = 10;

export interface WorldTrial {
  /** How many play. */
  readonly seats: number;
  /** Default 0. */
  readonly seed?: number;
  /** The game's options. `teams` gives each seat's team, from 0. */
  readonly opts?: Options;
  /** Of every bot, or of each, from 1 to 5. Default 3. */
  readonly level?: number | readonly number[];
  /** Stops here if the game has not ended. Default: ten minutes. */
  readonly ticks?: number;
}

export interface WorldOutcome {
  readonly scores: number[];
  readonly places: number[];
  readonly ticks: number;
  readonly over: boolean;
  /** In a game that is played `together`. */
  readonly won?: boolean;
  /** For each tick, what `update` was given. */
  readonly inputs: (readonly SeatInput[])[];
}

/** Lets a world game's own bot play every seat. In a game with no bot, nothing is pressed. */
export function playWorld(Game: WorldGameClass, trial: WorldTrial): WorldOutcome {
  const { seats: count, seed = 0, level = 3, ticks = DEFAULT_MINUTES * 60 * tickRateOf(Game) } = trial;
  const { teams, ...opts } = trial.opts ?? {};
  const [fewest, most] = Game.seats;
  if (!Number.isInteger(count) || count < fewest || count > most) {
    throw new RangeError(`"${Game.id}" seats from ${fewest} to ${most} players, not ${count}.`);
  }
  const seats = Array.from({ length: count }, (_, seat) => {
    const bot = typeof level === 'number' ? level : level[seat];
    checkBotLevel(bot);
    return { name: '', bot, team: Array.isArray(teams) ? Number(teams[seat]) : undefined };
  });
  const match = new LocalMatch(Game, { seed, mapText: '', opts, seats });
  const { runner } = match;
  const inputs: WorldOutcome['inputs'] = [];
  while (!runner.game.over && runner.tick < ticks) inputs.push(match.step().inputs);
  const { scores, over, won } = runner.game;
  const outcome = {
    scores: [...scores],
    places: worldPlaces(runner, match.setup),
    ticks: runner.tick,
    over,
    inputs,
  };
  return Game.together ? { ...outcome, won: won === true } : outcome;
}

// A golden replay pins a world's rules: any change to them, or any engine that plays them differently, shows.
import { tickRateOf } from '../../../kinds/arcade/contract.ts';
import type { WorldGameClass } from '../../../kinds/world/contract.ts';
import { logStart } from '../../../kinds/world/input-log.ts';
import { WorldRunner } from '../../../kinds/world/runner.ts';
import { sameInput } from '../../../kinds/world/seat-input.ts';
import { botPlayers, setupFor } from './play.ts';

const SEED = 2024;
const BOT_LEVEL = 4;
const SEATS = 3;
const MAX_SECONDS = 90;
/** Keeps the file small for games whose input changes on most ticks. */
const MAX_CHANGES = 1200;

export interface WorldGolden {
  readonly version: number;
  readonly seed: number;
  readonly result: { readonly scores: readonly number[]; readonly over: boolean; readonly ticks: number };
  /** Of the world's state after the last tick. */
  readonly hash: number;
  /** Each is a change: `[tick, seat, mask, x, y, present]`. */
  readonly inputs: readonly (readonly number[])[];
}

function goldenOf(runner: WorldRunner, seed: number, inputs: WorldGolden['inputs']): WorldGolden {
  const { Game, game, tick } = runner;
  const result = { scores: [...game.scores], over: game.over, ticks: tick };
  return { version: Game.version ?? 1, seed, result, hash: runner.hash(), inputs };
}

/** Records the start of a match between the game's bots. `onTick` hears of progress. */
export function recordWorldGolden(Game: WorldGameClass, onTick?: () => void): WorldGolden {
  const setup = setupFor(Math.max(Game.seats[0], Math.min(Game.seats[1], SEATS)), SEED);
  const runner = WorldRunner.start(Game, setup);
  const press = botPlayers(BOT_LEVEL)(runner, setup);
  const changes: number[][] = [];
  let last = logStart(Game, setup.seats.length).inputs;
  while (!runner.game.over && runner.tick < MAX_SECONDS * tickRateOf(Game) && changes.length < MAX_CHANGES) {
    const inputs = [...press()];
    for (const [seat, input] of inputs.entries()) {
      if (!sameInput(input, last[seat]))
        changes.push([runner.tick, seat, input.mask, ...input.axes, Number(input.present)]);
    }
    runner.step(inputs);
    last = inputs;
    onTick?.();
  }
  return goldenOf(runner, SEED, changes);
}

/** What a golden replay's inputs give under the game's present rules. */
export function replayWorldGolden(
  Game: WorldGameClass,
  { seed, result, inputs: changes }: WorldGolden,
): WorldGolden {
  const runner = WorldRunner.start(Game, setupFor(result.scores.length, seed));
  const { inputs } = logStart(Game, result.scores.length);
  for (let next = 0; runner.tick < result.ticks && !runner.game.over; runner.step(inputs)) {
    for (; changes[next]?.[0] === runner.tick; next++) {
      const [, seat, mask, x, y, present] = changes[next];
      inputs[seat] = { mask, axes: [x, y], present: present === 1 };
    }
  }
  return goldenOf(runner, seed, changes);
}

// A golden replay pins a game's rules: any change to them, or any engine that plays them differently, shows.

import { SELF, type Span, toFrame } from '../../../engine/input.ts';
import { framesOf, record } from '../../../engine/spans.ts';
import { type ArcadeGameClass, tickRateOf } from '../../../kinds/arcade/contract.ts';
import { Runner } from '../../../kinds/arcade/runner.ts';
import { type RunResult, resultOf } from '../../../kinds/arcade/verify.ts';
import { randomPlayer } from '../realtime/random-player.ts';

const SEED = 2024;
const BOT_LEVEL = 4;
const MAX_SECONDS = 90;
/** Keeps the file small for games whose input changes on most ticks. */
const MAX_SPANS = 800;

export interface Golden {
  readonly version: number;
  readonly seed: number;
  readonly result: RunResult;
  /** Of the game's state after the last tick. */
  readonly hash: number;
  /** Each is `[mask, ticks, ...axes]`. */
  readonly inputs: readonly (readonly number[])[];
}

/** Records the start of a run by the game's bot, or by chance when it has none. `onTick` hears of progress. */
export function recordGolden(Game: ArcadeGameClass, onTick?: () => void): Golden {
  const runner = new Runner(Game, { seed: SEED });
  const player = Game.bot?.(runner.game, BOT_LEVEL) ?? randomPlayer(Game, SEED);
  const log: Span[] = [];
  while (!runner.game.over && runner.tick < MAX_SECONDS * tickRateOf(Game) && log.length < MAX_SPANS) {
    const frame = { ...toFrame(player()), target: SELF };
    record(log, frame);
    runner.step(frame);
    onTick?.();
  }
  const inputs = log.map(({ mask, ticks, axes = [] }) => [mask, ticks, ...axes]);
  return replayGolden(Game, { seed: SEED, inputs });
}

/** What a golden replay's inputs give under the game's present rules. */
export function replayGolden(
  Game: ArcadeGameClass,
  { seed, inputs }: Pick<Golden, 'seed' | 'inputs'>,
): Golden {
  const runner = new Runner(Game, { seed });
  const log = inputs.map(([mask, ticks, ...axes]) => ({ ...toFrame({ mask, axes }), ticks }));
  for (const frame of framesOf(log)) runner.step(frame);
  return { version: Game.version ?? 1, seed, result: resultOf(runner), hash: runner.hash(), inputs };
}

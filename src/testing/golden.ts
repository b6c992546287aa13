// A golden replay pins a game's rules: any change to them, or any engine that plays them differently, shows.
import { type ArcadeGameClass, tickRateOf } from '../engine/arcade.ts';
import { framesOf, record, SELF, type Span, toFrame } from '../engine/input.ts';
import { Runner } from '../engine/runner.ts';
import { type RunResult, resultOf } from '../engine/verify.ts';
import { playBot } from './play-bot.ts';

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

/** Records the start of a run by the game's bot. */
export function recordGolden(Game: ArcadeGameClass): Golden {
  const run = playBot(Game, { seed: SEED }, { level: BOT_LEVEL, ticks: MAX_SECONDS * tickRateOf(Game) });
  const log: Span[] = [];
  for (const input of run.inputs) record(log, { ...toFrame(input), target: SELF });
  const inputs = log.slice(0, MAX_SPANS).map(({ mask, ticks, axes = [] }) => [mask, ticks, ...axes]);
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

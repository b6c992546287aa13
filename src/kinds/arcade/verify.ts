import type { Input } from '../../engine/input.ts';
import { toFrame } from '../../engine/input.ts';
import type { Setup } from './contract.ts';
import { type ArcadeRules, Runner } from './runner.ts';

/** How a run stands. */
export interface RunResult {
  score: number;
  over: boolean;
  /** How many ticks were played. */
  ticks: number;
  /** Present in games that can be won. */
  won?: boolean;
}

export function resultOf({ game, tick }: Runner): RunResult {
  const result = { score: game.score, over: game.over, ticks: tick };
  return game.won === undefined ? result : { ...result, won: game.won };
}

/** Plays a game from its inputs, one a tick, with no screen or sound. Input after the end is ignored. */
export function verifyRun(Game: ArcadeRules, inputs: Iterable<Input>, setup?: Setup): RunResult {
  const runner = new Runner(Game, setup);
  if (runner.game.over) return resultOf(runner);
  for (const input of inputs) {
    runner.step(toFrame(input));
    if (runner.game.over) break;
  }
  return resultOf(runner);
}

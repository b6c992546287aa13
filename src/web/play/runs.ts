// The two ends of a run: where its setup comes from, and what becomes of its result.

import { recall } from '../../client/memory.ts';
import { type RunSetup, randomSeed, type SoloRun } from '../../client/solo-run.ts';
import type { ArcadeGameClass } from '../../engine/arcade.ts';
import type { Options } from '../../engine/options.ts';
import type { Text } from '../../engine/text.ts';
import { type RunResult, resultOf } from '../../engine/verify.ts';
import { notePlayed } from '../hall/lists.ts';
import { type Best, offerBest, readBest } from './bests.ts';
import { type Choice, mapTextOf, modeOf } from './choice.ts';

/** What the game-over card shows. */
export interface Outcome extends RunResult {
  readonly stats: readonly { readonly label: Text; readonly value: number }[];
  readonly shareText: string | undefined;
  readonly best: Best | undefined;
  readonly isNewBest: boolean;
}

export function prepareRun(Game: ArcadeGameClass, choice: Choice, playerOptions: Options): RunSetup {
  notePlayed(Game.id);
  return {
    seed: randomSeed(),
    mapText: mapTextOf(Game, choice),
    opts: { ...playerOptions, ...modeOf(Game, choice)?.opts, ...recall(Game.id) },
  };
}

export function finishRun(Game: ArcadeGameClass, choice: Choice, { runner }: SoloRun): Outcome {
  const result = resultOf(runner);
  const isNewBest = offerBest(Game, choice, result);
  return {
    ...result,
    stats: runner.game.stats?.() ?? [],
    shareText: runner.game.shareText?.(),
    best: readBest(Game, choice),
    isNewBest,
  };
}

// A player's best results, as this browser remembers them.
import { saved } from '../../client/storage.ts';
import type { ArcadeGameClass } from '../../engine/arcade.ts';
import { hashState } from '../../engine/state.ts';
import type { RunResult } from '../../engine/verify.ts';
import { type Choice, mapTextOf, modeOf } from './choice.ts';

export interface Best {
  readonly score: number;
  readonly ticks: number;
}

/** Results compare only under the same rules, mode and map. */
function keyOf(Game: ArcadeGameClass, choice: Choice): string {
  const mapText = mapTextOf(Game, choice);
  const map = mapText && hashState([mapText]).toString(36);
  return ['best', Game.id, Game.version ?? 1, modeOf(Game, choice)?.id ?? '', map].join(':');
}

/** Whether the best result is the quickest win, rather than the highest score. */
export function isRace(Game: ArcadeGameClass, choice: Choice): boolean {
  return modeOf(Game, choice)?.rank === 'ticks';
}

export function readBest(Game: ArcadeGameClass, choice: Choice): Best | undefined {
  const { score, ticks } = Object(saved.read(keyOf(Game, choice)));
  return Number.isFinite(score) && Number.isFinite(ticks) ? { score, ticks } : undefined;
}

/** Keeps a result if it beats the best so far, and says whether it did. */
export function offerBest(Game: ArcadeGameClass, choice: Choice, { score, ticks, won }: RunResult): boolean {
  const best = readBest(Game, choice);
  const better = isRace(Game, choice)
    ? won === true && (!best || ticks < best.ticks)
    : score > (best?.score ?? 0);
  if (better) saved.write(keyOf(Game, choice), { score, ticks });
  return better;
}

// A player's best results, as this browser remembers them.
import { saved } from '../../client/storage.ts';
import type { ArcadeGameClass } from '../../engine/arcade.ts';
import { hashState } from '../../engine/state.ts';
import type { RunResult } from '../../engine/verify.ts';
import type { RankBy } from '../../online/api.ts';
import { type Choice, mapTextOf, modeOf, rankByOf } from './choice.ts';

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

/** Whether one result is better than another. In a race, only a win counts for anything. */
export function beats(rankBy: RankBy, result: RunResult, other: Best & { won?: boolean }): boolean {
  if (rankBy === 'score') return result.score > other.score;
  return result.won === true && (!other.won || result.ticks < other.ticks);
}

/** A day's challenge and a rival's run have maps of their own, so their results are not compared here. */
export function keepsBest({ board, ghost }: Choice): boolean {
  return board !== 'daily' && !ghost;
}

export function readBest(Game: ArcadeGameClass, choice: Choice): Best | undefined {
  const { score, ticks } = Object(saved.read(keyOf(Game, choice)));
  return Number.isFinite(score) && Number.isFinite(ticks) ? { score, ticks } : undefined;
}

/** Keeps a result if it beats the best so far, and says whether it did. */
export function offerBest(Game: ArcadeGameClass, choice: Choice, result: RunResult): boolean {
  const { score, ticks } = result;
  const best = readBest(Game, choice);
  const better = beats(rankByOf(Game, choice), result, { score: 0, ticks: 0, ...best, won: Boolean(best) });
  if (better) saved.write(keyOf(Game, choice), { score, ticks });
  return better;
}

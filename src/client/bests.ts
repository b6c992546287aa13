// How a result compares with the best that the browser has kept.
import { hashState } from '../engine/state.ts';
import type { ArcadeGameClass, Mode } from '../kinds/arcade/contract.ts';
import { readBests } from './stored-bests.ts';

export type RankBy = Mode['rank'];

export interface Best {
  readonly score: number;
  readonly ticks: number;
}

type Result = Best & { readonly won?: boolean };

/** Results compare only under the same rules, mode and map. */
export function bestKey(
  Game: Pick<ArcadeGameClass, 'id' | 'version'>,
  mode: Pick<Mode, 'id'> | undefined,
  mapText: string,
): string {
  return [Game.id, Game.version ?? 1, mode?.id ?? '', mapText && hashState([mapText]).toString(36)].join(':');
}

/** Whether one result is better than another. In a race, only a win counts for anything. */
export function beats(rankBy: RankBy, result: Result, other: Result): boolean {
  if (rankBy === 'score') return result.score > other.score;
  return result.won === true && (!other.won || result.ticks < other.ticks);
}

export function bestUnder(player: string | undefined, key: string): Best | undefined {
  const { score, ticks } = Object(readBests(player)[key]);
  return Number.isFinite(score) && Number.isFinite(ticks) ? { score, ticks } : undefined;
}

export function improves(rankBy: RankBy, result: Result, best: Best | undefined): boolean {
  return beats(rankBy, result, { score: 0, ticks: 0, ...best, won: Boolean(best) });
}

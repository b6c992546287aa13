// A player's best results. The server owns those on its all-time boards, of which the browser has a copy. Practice is
// known only to the browser.
import type { ArcadeGameClass } from '../../engine/arcade.ts';
import { hashState } from '../../engine/state.ts';
import type { RunResult } from '../../engine/verify.ts';
import type { BoardPage, RankBy } from '../../online/api.ts';
import { callApi } from '../api.ts';
import { queryOf } from '../daily/links.ts';
import { readParcels } from '../player/parcels.ts';
import type { Player } from '../player/player.ts';
import { type Choice, mapTextOf, modeOf, rankByOf } from './choice.ts';
import { readBests, writeBests } from './stored-bests.ts';

export interface Best {
  readonly score: number;
  readonly ticks: number;
}

/** Results compare only under the same rules, mode and map. */
function keyOf(Game: ArcadeGameClass, choice: Choice, ranked: boolean): string {
  const mapText = mapTextOf(Game, choice);
  const map = mapText && hashState([mapText]).toString(36);
  return [
    Game.id,
    Game.version ?? 1,
    modeOf(Game, choice)?.id ?? '',
    map,
    ...(ranked ? ['ranked'] : []),
  ].join(':');
}

/** Whether one result is better than another. In a race, only a win counts for anything. */
export function beats(
  rankBy: RankBy,
  result: Best & { won?: boolean },
  other: Best & { won?: boolean },
): boolean {
  if (rankBy === 'score') return result.score > other.score;
  return result.won === true && (!other.won || result.ticks < other.ticks);
}

/** A day's challenge and a rival's run have maps of their own, so their results are not compared here. */
export function keepsBest({ board, ghost }: Choice): boolean {
  return board !== 'daily' && !ghost;
}

function bestUnder(player: string | undefined, key: string): Best | undefined {
  const { score, ticks } = Object(readBests(player)[key]);
  return Number.isFinite(score) && Number.isFinite(ticks) ? { score, ticks } : undefined;
}

function improves(rankBy: RankBy, result: Best & { won?: boolean }, best: Best | undefined): boolean {
  return beats(rankBy, result, { score: 0, ticks: 0, ...best, won: Boolean(best) });
}

/** The better of a player's ranked best and their best in practice. `player` is their id, if they are one. */
export function readBest(
  player: string | undefined,
  Game: ArcadeGameClass,
  choice: Choice,
): Best | undefined {
  const [ranked, practised] = [true, false].map((ranked) => bestUnder(player, keyOf(Game, choice, ranked)));
  return ranked && improves(rankByOf(Game, choice), { ...ranked, won: true }, practised) ? ranked : practised;
}

/** Keeps a result if it is the best of its kind, and says whether it beats both kinds. */
export function offerBest(
  player: string | undefined,
  Game: ArcadeGameClass,
  choice: Choice,
  result: RunResult & { readonly ranked: boolean },
): boolean {
  const { score, ticks, ranked } = result;
  const [rankBy, key] = [rankByOf(Game, choice), keyOf(Game, choice, ranked)];
  const isNew = improves(rankBy, result, readBest(player, Game, choice));
  if (improves(rankBy, result, bestUnder(player, key))) writeBests(player, { [key]: { score, ticks } });
  return isNew;
}

/** Brings the copy of the player's ranked best up to date. With no answer, it stays as it was. */
export async function fetchBest(player: Player, Game: ArcadeGameClass, choice: Choice): Promise<void> {
  await player.ready;
  const { current } = player;
  if (!current || !keepsBest(choice) || mapTextOf(Game, choice)) return;
  const key = keyOf(Game, choice, true);
  const copy = (): string => JSON.stringify(bestUnder(current.id, key));
  const before = copy();
  const unsent = readParcels().some(({ game, token }) => game === Game.id && token === current.token);
  const query = queryOf({ mode: modeOf(Game, choice)?.id, limit: 1 });
  const path = `api/boards/${encodeURIComponent(Game.id)}/open${query}`;
  const board = await callApi<BoardPage>(path, { token: current.token }).catch(() => undefined);
  if (!board || player.current?.id !== current.id) return;
  const best = board.me && { score: board.me.score, ticks: board.me.ticks };
  // A run that the server has yet to count may be the better one.
  const mayBeBehind = unsent || copy() !== before;
  const isBetter = best && improves(board.rankBy, { ...best, won: true }, bestUnder(current.id, key));
  if (isBetter || !mayBeBehind) writeBests(current.id, { [key]: best });
}

// A player's best results. The server owns those on its all-time boards, of which the browser has a copy. Practice is
// known only to the browser.

import type { BoardPage } from '../../api/answers.ts';
import { type Best, bestKey, bestUnder, improves } from '../../client/bests.ts';
import { readBests, writeBests } from '../../client/stored-bests.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { RunResult } from '../../kinds/arcade/verify.ts';
import { callApi } from '../api.ts';
import { HAS_SERVER } from '../config.ts';
import { readPendingRuns } from '../player/pending-runs.ts';
import type { LocalPlayer } from '../player/player.ts';
import { mapTextOf, modeOf, type PlayChoice, practiceOf, rankByOf } from './choice.ts';

function keyOf(Game: ArcadeGameClass, choice: PlayChoice, ranked: boolean): string {
  return bestKey(Game, modeOf(Game, choice), mapTextOf(Game, choice)) + (ranked ? ':ranked' : '');
}

/** A day's challenge and a rival's run have maps of their own, so their results are not compared here. */
export function keepsBest(Game: ArcadeGameClass, choice: PlayChoice): boolean {
  return choice.board !== 'daily' && !choice.ghost && !practiceOf(Game, choice);
}

/** The better of a player's ranked best and their best in practice. `player` is their id, if they are one. */
export function readBest(
  player: string | undefined,
  Game: ArcadeGameClass,
  choice: PlayChoice,
): Best | undefined {
  const [ranked, practised] = [true, false].map((ranked) => bestUnder(player, keyOf(Game, choice, ranked)));
  return ranked && improves(rankByOf(Game, choice), { ...ranked, won: true }, practised) ? ranked : practised;
}

/** Keeps a result if it is the best of its kind, and says whether it beats both kinds. */
export function offerBest(
  player: string | undefined,
  Game: ArcadeGameClass,
  choice: PlayChoice,
  result: RunResult & { readonly ranked: boolean },
): boolean {
  const { score, ticks, ranked } = result;
  const [rankBy, key] = [rankByOf(Game, choice), keyOf(Game, choice, ranked)];
  const isNew = improves(rankBy, result, readBest(player, Game, choice));
  if (improves(rankBy, result, bestUnder(player, key))) writeBests(player, { [key]: { score, ticks } });
  return isNew;
}

/** Results from before the host changed a game's scoring compare with nothing. */
function keepToRevision(player: string | undefined, { game, version, revision = 0 }: BoardPage): void {
  const bests = readBests(player);
  const rules = `${game}:${version}`;
  if ((bests[rules] ?? 0) === revision) return;
  const outdated = Object.keys(bests).filter((key) => key.startsWith(`${rules}:`));
  writeBests(player, { ...Object.fromEntries(outdated.map((key) => [key, undefined])), [rules]: revision });
}

/** Brings what the browser has up to date with the all-time board. With no answer, it stays as it was. */
export async function fetchBest(
  player: LocalPlayer,
  Game: ArcadeGameClass,
  choice: PlayChoice,
): Promise<void> {
  if (!HAS_SERVER || !keepsBest(Game, choice)) return;
  await player.ready;
  const { id, token } = player.current ?? {};
  const key = keyOf(Game, { mode: choice.mode }, true);
  const copy = (): string => JSON.stringify(bestUnder(id, key));
  const before = copy();
  const unsent = readPendingRuns().some((pending) => pending.game === Game.id && pending.token === token);
  const query = { mode: modeOf(Game, choice)?.id, limit: 1 };
  const params = { game: Game.id, board: 'open' };
  const board = await callApi('GET api/boards/:game/:board', { params, query, token }).catch(() => undefined);
  if (!board || player.current?.id !== id) return;
  // A run that the server has yet to count may be the better one.
  const mayBeBehind = unsent || copy() !== before;
  keepToRevision(id, board);
  const best = board.me && { score: board.me.score, ticks: board.me.ticks };
  const isBetter = best && improves(board.rankBy, { ...best, won: true }, bestUnder(id, key));
  if (id && (isBetter || !mayBeBehind)) writeBests(id, { [key]: best });
}

// The addresses of challenges, boards and replays.

import type { BoardKind } from '../../api/answers.ts';
import { queryOf } from '../query.ts';
import { playHref } from '../routes.ts';

/** What a run is played for. With no board, it is practice that the server never hears of. */
export interface RunContest {
  readonly board?: BoardKind;
  readonly mode?: string;
  /** A past day. */
  readonly day?: string;
  /** The id of a run to race, or `OWN_BEST`. */
  readonly ghost?: string;
}

export const OWN_BEST = 'best';
export const PAST_DAYS = '#/days';

export const NO_BOARD = 'none';

export function contestHref(game: string, { board, mode, day, ghost }: RunContest): string {
  const named = board === 'open' ? undefined : (board ?? NO_BOARD);
  return playHref(game) + queryOf({ board: named, mode, day, ghost });
}

export function boardHref(game: string, { board, mode, day }: RunContest, page: number = 1): string {
  const query = queryOf({ board, mode, day, page: page > 1 ? page : undefined });
  return `#/boards/${encodeURIComponent(game)}${query}`;
}

import { useMemo } from 'react';
import type { BoardPage, BoardQuery } from '../../api/answers.ts';
import { queryOf, type RunContest } from '../daily/links.ts';
import { useOutbox, usePlayer } from '../player/context.tsx';
import { type Loadable, useLoad } from '../use-load.ts';

/** A page of a board. It is fetched again whenever a run of this player's has been verified. */
export function useBoard(
  game: string,
  { board = 'open', mode, day }: RunContest,
  { offset, limit }: Pick<BoardQuery, 'offset' | 'limit'>,
): Loadable<BoardPage> {
  const player = usePlayer();
  const verified = [...useOutbox().deliveries.values()].filter(({ status }) => status === 'verified').length;
  const path = `api/boards/${encodeURIComponent(game)}/${board}${queryOf({ mode, day, offset, limit })}`;
  return useLoad(useMemo(() => () => player.look<BoardPage>(path), [player, path, verified]));
}

import { useMemo } from 'react';
import type { BoardPage } from '../../api/answers.ts';
import type { BoardQuery } from '../../api/requests.ts';
import type { RunContest } from '../daily/links.ts';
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
  return useLoad(
    useMemo(() => {
      const request = { params: { game, board }, query: { mode, day, offset, limit } };
      return () => player.look('GET api/boards/:game/:board', request);
    }, [player, game, board, mode, day, offset, limit, verified]),
  );
}

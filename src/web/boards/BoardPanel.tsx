import type { ReactNode } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { boardHref, type RunContest } from '../daily/links.ts';
import { modeOf } from '../play/choice.ts';
import { useText } from '../text/language.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loading, Problem } from '../ui/States.tsx';
import { BoardTable } from './BoardTable.tsx';
import { useBoard } from './use-board.ts';

const LEADERS = 5;

/** The top of the board that a title screen's run would be played for. */
export function BoardPanel({ Game, contest }: { Game: ArcadeGameClass; contest: RunContest }): ReactNode {
  const t = useText('daily', 'today');
  const shown = { ...contest, mode: modeOf(Game, contest)?.id };
  const board = useBoard(Game.id, shown, { limit: LEADERS });
  return (
    <Panel title={t('board')} aside={<a href={boardHref(Game.id, shown)}>{t('wholeBoard')}</a>}>
      {board.status === 'loading' && <Loading />}
      {board.status === 'failed' && <Problem unasked error={board.error} />}
      {board.status === 'ready' && <BoardTable Game={Game} page={board.value} pastDay={contest.day} />}
    </Panel>
  );
}

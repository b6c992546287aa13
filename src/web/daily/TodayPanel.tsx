import { lazy, type ReactNode, Suspense } from 'react';
import type { Today } from '../../api/answers.ts';
import { isUnreachable } from '../api.ts';
import { BoardTable } from '../boards/BoardTable.tsx';
import { useBoard } from '../boards/use-board.ts';
import { useGame, useGameInfo } from '../game/catalog.tsx';
import { useOutbox } from '../player/context.tsx';
import { useText, useTranslate } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { DayClock } from './DayClock.tsx';
import { boardHref, contestHref, PAST_DAYS } from './links.ts';
import styles from './Today.module.css';
import { useToday } from './use-today.ts';

const LEADERS = 3;

const LateRuns = lazy(async () => ({ default: (await import('./LateRuns.tsx')).LateRuns }));

/** The home page's featured game. */
export function TodayPanel(): ReactNode {
  const t = useText('today');
  const [today, seconds] = useToday();
  const anyLate = [...useOutbox().deliveries.values()].some(({ late }) => late);
  return (
    <Panel title={t('today')} className={styles.today} aside={<a href={PAST_DAYS}>{t('pastDays')}</a>}>
      {today.status === 'failed' && isUnreachable(today.error) ? (
        <Empty>{t('offline')}</Empty>
      ) : (
        <Loaded from={today}>{(value) => <Featured today={value} seconds={seconds} />}</Loaded>
      )}
      {anyLate && (
        <Suspense>
          <LateRuns />
        </Suspense>
      )}
    </Panel>
  );
}

function Featured({ today, seconds }: { today: Today; seconds: number }): ReactNode {
  const t = useText('today');
  const say = useTranslate();
  const info = useGameInfo(today.game);
  const game = useGame(today.game);
  const board = useBoard(today.game, { board: 'daily' }, { limit: LEADERS });
  return (
    <div className={styles.featured}>
      <div className={styles.invitation}>
        <h3>{say(info?.title ?? today.game)}</h3>
        <DayClock seconds={seconds} streak={today.streak} />
        <LinkButton variant="primary" href={contestHref(today.game, { board: 'daily' })}>
          {t('playToday')}
        </LinkButton>
      </div>
      {game.status === 'ready' && board.status === 'ready' && (
        <div className={styles.leaders}>
          <BoardTable brief Game={game.value} page={board.value} />
          <a href={boardHref(today.game, { board: 'daily' })}>{t('wholeBoard')}</a>
        </div>
      )}
    </div>
  );
}

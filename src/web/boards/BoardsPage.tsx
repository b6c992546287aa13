import type { ReactNode } from 'react';
import type { BoardKind } from '../../api/answers.ts';
import { dateText } from '../../client/figures.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { boardHref, contestHref, PAST_DAYS, type RunContest } from '../daily/links.ts';
import { parseContest } from '../daily/parse-contest.ts';
import { useGame } from '../game/catalog.tsx';
import { modeOf } from '../play/choice.ts';
import { useLook } from '../player/use-look.ts';
import { goTo, ladderHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded } from '../ui/States.tsx';
import { BoardTable } from './BoardTable.tsx';
import { GameSelect } from './GameSelect.tsx';
import { Pager, pageNumber, rowsOfPage } from './Pager.tsx';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';
import { useBoard } from './use-board.ts';

const DAY_MS = 86_400_000;

function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A game's boards: `#/boards/<game>?board=&mode=&day=&page=`. */
export default function BoardsPage({ game: id, query }: { game: string; query: URLSearchParams }): ReactNode {
  const game = useGame(id);
  const number = pageNumber(query);
  return (
    <Page>
      <Loaded alone from={game}>
        {(Game) => <Boards Game={Game} asked={parseContest(query)} number={number} />}
      </Loaded>
    </Page>
  );
}

function Boards({
  Game,
  asked,
  number,
}: {
  Game: ArcadeGameClass;
  asked: RunContest;
  number: number;
}): ReactNode {
  const t = useText('daily', 'today');
  const say = useTranslate();
  const language = useLanguage();
  const today = useLook('GET api/days/today');
  const currentDay = today.status === 'ready' ? today.value.day : undefined;
  const pastDay = asked.day === currentDay ? undefined : asked.day;
  const contest = { board: asked.board ?? 'open', mode: modeOf(Game, asked)?.id, day: pastDay };
  const board = useBoard(Game.id, contest, rowsOfPage(number));
  const modes = (Game.modes ?? []).map(({ id, title }) => ({ id, title: say(title) }));
  const kinds = (['daily', 'open'] as const).map((id) => ({ id, title: t(id) }));
  const day = contest.board === 'daily' ? (pastDay ?? currentDay) : undefined;
  const show = (change: RunContest): void => goTo(boardHref(Game.id, { ...contest, ...change }));

  return (
    <Sheet title={t('boardsOf', { game: say(Game.title) })}>
      <div className={styles.row}>
        <GameSelect
          game={Game.id}
          offers={({ can }) => can.includes('boards')}
          onPick={(game) => goTo(boardHref(game, { ...contest, mode: undefined }))}
        />
        <Chips
          label={t('board')}
          choices={kinds}
          chosen={contest.board}
          onChoose={(kind) => show({ board: kind as BoardKind, day: undefined })}
        />
        <LinkButton variant="primary" className={styles.last} href={contestHref(Game.id, contest)}>
          {t(pastDay ? 'practise' : 'play')}
        </LinkButton>
      </div>
      {modes.length > 1 && (
        <Chips label={t('mode')} choices={modes} chosen={contest.mode} onChoose={(mode) => show({ mode })} />
      )}
      <Panel
        title={day ? dateText(day, language) : t(contest.board)}
        aside={
          day && (
            <nav className={styles.days}>
              <a href={boardHref(Game.id, { ...contest, day: dayAfter(day, -1) })}>{t('dayBefore')}</a>
              {pastDay && (
                <a href={boardHref(Game.id, { ...contest, day: dayAfter(day, 1) })}>{t('dayAfter')}</a>
              )}
              <a href={PAST_DAYS}>{t('pastDays')}</a>
            </nav>
          )
        }
      >
        <Loaded from={board}>
          {(page) => (
            <>
              <BoardTable Game={Game} page={page} pastDay={pastDay} />
              <Pager page={page} number={number} hrefOf={(to) => boardHref(Game.id, contest, to)} />
            </>
          )}
        </Loaded>
      </Panel>
      <p className={styles.note}>
        {t(day && !pastDay ? 'privateToday' : 'howRanked')} <a href={ladderHref(Game.id)}>{t('toLadder')}</a>
      </p>
    </Sheet>
  );
}

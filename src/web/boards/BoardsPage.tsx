import type { ReactNode } from 'react';
import type { BoardKind, BoardPage } from '../../api/answers.ts';
import { dateText } from '../../client/figures.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { boardHref, contestHref, PAST_DAYS, type RunContest } from '../daily/links.ts';
import { parseContest } from '../daily/parse-contest.ts';
import { useGame, useGames } from '../game/catalog.tsx';
import { modeOf } from '../play/choice.ts';
import { useLook } from '../player/use-look.ts';
import { goTo } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded } from '../ui/States.tsx';
import { BoardTable } from './BoardTable.tsx';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';
import { useBoard } from './use-board.ts';

const PAGE_ROWS = 25;
const DAY_MS = 86_400_000;

function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A game's boards: `#/boards/<game>?board=&mode=&day=&page=`. */
export default function BoardsPage({ game: id, query }: { game: string; query: URLSearchParams }): ReactNode {
  const game = useGame(id);
  const number = Number(/^[1-9]\d{0,5}$/.exec(query.get('page') ?? '') ?? 1);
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
  const board = useBoard(Game.id, contest, { offset: (number - 1) * PAGE_ROWS, limit: PAGE_ROWS });
  const modes = (Game.modes ?? []).map(({ id, title }) => ({ id, title: say(title) }));
  const kinds = (['daily', 'open'] as const).map((id) => ({ id, title: t(id) }));
  const day = contest.board === 'daily' ? (pastDay ?? currentDay) : undefined;
  const show = (change: RunContest): void => goTo(boardHref(Game.id, { ...contest, ...change }));

  return (
    <Sheet title={t('boardsOf', { game: say(Game.title) })}>
      <div className={styles.row}>
        <GamePicker game={Game.id} contest={contest} />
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
      <p className={styles.note}>{t(day && !pastDay ? 'privateToday' : 'howRanked')}</p>
    </Sheet>
  );
}

function GamePicker({ game, contest }: { game: string; contest: RunContest }): ReactNode {
  const t = useText('daily', 'today');
  const say = useTranslate();
  const games = useGames();
  const arcade = games.status === 'ready' ? games.value.filter(({ can }) => can.includes('boards')) : [];
  return (
    <select
      aria-label={t('game')}
      value={game}
      onChange={({ target }) => goTo(boardHref(target.value, { ...contest, mode: undefined }))}
    >
      {arcade.map(({ id, title }) => (
        <option key={id} value={id}>
          {say(title)}
        </option>
      ))}
    </select>
  );
}

interface PagerProps {
  readonly page: BoardPage;
  readonly number: number;
  readonly hrefOf: (number: number) => string;
}

function Pager({ page: { total, me }, number, hrefOf }: PagerProps): ReactNode {
  const t = useText('daily', 'today');
  const pages = Math.max(1, Math.ceil(total / PAGE_ROWS));
  const mine = me && Math.ceil(me.rank / PAGE_ROWS);
  if (pages === 1 && number === 1) return null;
  return (
    <nav className={styles.row} aria-label={t('pages')}>
      <span className={styles.note}>{t('pageOf', { number, pages })}</span>
      {mine && mine !== number && <a href={hrefOf(mine)}>{t('myPage')}</a>}
      <span className={styles.last} />
      {number > 1 && (
        <LinkButton small href={hrefOf(Math.min(number - 1, pages))}>
          {t('previous')}
        </LinkButton>
      )}
      {number < pages && (
        <LinkButton small href={hrefOf(number + 1)}>
          {t('next')}
        </LinkButton>
      )}
    </nav>
  );
}

import type { ReactNode } from 'react';
import type { Ladder } from '../../api/ratings.ts';
import { numberText } from '../../client/figures.ts';
import type { GameInfo } from '../../room/protocol.ts';
import { GameSelect } from '../boards/GameSelect.tsx';
import { Pager, pageNumber, rowsOfPage } from '../boards/Pager.tsx';
import { PlayerName } from '../boards/PlayerName.tsx';
import sheet from '../boards/Sheet.module.css';
import { Sheet } from '../boards/Sheet.tsx';
import table from '../boards/Table.module.css';
import { useGames } from '../game/catalog.tsx';
import { useLook } from '../player/use-look.ts';
import { QuickMatch } from '../quick/QuickMatch.tsx';
import { goTo, ladderHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { RatingFigure } from './RatingFigure.tsx';

function hasLadder({ can, seats }: GameInfo): boolean {
  return seats[1] > 1 && !can.includes('together');
}

function Rungs({ ladder: { entries, me } }: { ladder: Ladder }): ReactNode {
  const t = useText('ratings', 'today');
  const language = useLanguage();
  const others = entries.filter(({ player }) => player !== me?.player);
  const rows = (me ? [...others, me] : others).toSorted((a, b) => a.rank - b.rank);
  if (rows.length === 0) return <Empty>{t('emptyLadder')}</Empty>;
  return (
    <table className={table.table}>
      <thead>
        <tr>
          <th className={table.rank}>{t('rank')}</th>
          <th>{t('player')}</th>
          <th className={table.figure}>{t('matches')}</th>
          <th className={table.figure}>{t('rating')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <tr key={entry.player} className={entry === me ? table.mine : undefined}>
            <td className={table.rank}>{numberText(entry.rank, language)}</td>
            <th scope="row" className={table.name}>
              <PlayerName {...entry} />
              {entry === me && <small> {t('you')}</small>}
            </th>
            <td className={table.links}>{numberText(entry.matches, language)}</td>
            <td className={table.figure}>
              <RatingFigure {...entry} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GameLadder({ id, info, number }: { id: string; info?: GameInfo; number: number }): ReactNode {
  const t = useText('ratings');
  const say = useTranslate();
  const ladder = useLook('GET api/ratings/:game', { params: { game: id }, query: rowsOfPage(number) });
  return (
    <Sheet title={t('ratingsOf', { game: say(info?.title ?? id) })}>
      <div className={sheet.row}>
        <GameSelect game={id} offers={hasLadder} onPick={(game) => goTo(ladderHref(game))} />
        <span className={sheet.last} />
        {info && <QuickMatch game={id} />}
      </div>
      <Panel title={t('ladder')}>
        <Loaded from={ladder}>
          {(page) => (
            <>
              <Rungs ladder={page} />
              <Pager page={page} number={number} hrefOf={(to) => ladderHref(id, to)} />
            </>
          )}
        </Loaded>
      </Panel>
      <p className={sheet.note}>{t('howRated')}</p>
    </Sheet>
  );
}

/** A game's ladder: `#/ratings/<game>?page=`. */
export default function LadderPage({ game, query }: { game: string; query: URLSearchParams }): ReactNode {
  return (
    <Page>
      <Loaded alone from={useGames()}>
        {(games) => {
          const info = games.find((each) => (game ? each.id === game : hasLadder(each)));
          return <GameLadder id={info?.id ?? game} info={info} number={pageNumber(query)} />;
        }}
      </Loaded>
    </Page>
  );
}

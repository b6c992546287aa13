// The lists of a player's page.
import type { ReactNode } from 'react';
import type { MatchSummary, PersonalBest, RunSummary } from '../../api/answers.ts';
import type { Profile } from '../../api/ratings.ts';
import { dateText } from '../../client/figures.ts';
import { Figure, GameName } from '../boards/Figure.tsx';
import { PlayerName } from '../boards/PlayerName.tsx';
import table from '../boards/Table.module.css';
import { boardHref, contestHref } from '../daily/links.ts';
import { isScoreless } from '../play/runs.ts';
import { RatingFigure } from '../ratings/RatingFigure.tsx';
import { replayHref } from '../routes.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty } from '../ui/States.tsx';

const RIVALS_NAMED = 3;

export function List({ title, empty, rows }: { title: string; empty: string; rows: ReactNode[] }): ReactNode {
  return (
    <Panel title={title}>
      {rows.length === 0 ? (
        <Empty>{empty}</Empty>
      ) : (
        <table className={table.table}>
          <tbody>{rows}</tbody>
        </table>
      )}
    </Panel>
  );
}

function RunRow({ run, children }: { run: RunSummary; children?: ReactNode }): ReactNode {
  const t = useText('daily', 'today');
  const language = useLanguage();
  const { id, game, board, mode } = run;
  return (
    <tr>
      <th scope="row" className={table.name}>
        <GameName game={game} mode={mode} />
        <br />
        <small>
          {t(run.ranked ? board : run.late ? 'late' : 'practice')} ·{' '}
          {dateText(run.day ?? run.playedAt, language)} {children}
        </small>
      </th>
      <td className={table.figure}>
        <Figure game={game} mode={mode} result={run} />
      </td>
      <td className={table.links}>
        <a href={replayHref(id)}>{t('watch')}</a>
        <a href={contestHref(game, { board, mode, ghost: id })}>{t('race')}</a>
      </td>
    </tr>
  );
}

/** Leads to the board of a best. A score of 0 has no rank to show. */
export function BestRank({ best }: { best: Profile['bests'][number] }): ReactNode {
  const t = useText('daily', 'today');
  const { game, rank, players } = best;
  return (
    <a href={boardHref(game, best)}>{isScoreless(best) ? t('wholeBoard') : t('rankOf', { rank, players })}</a>
  );
}

export function Bests({ bests }: { bests: readonly PersonalBest[] }): ReactNode {
  const t = useText('player');
  const rows = bests.map((best) => (
    <RunRow key={best.id} run={best}>
      · <BestRank best={best} />
    </RunRow>
  ));
  return <List title={t('bests')} empty={t('noBests')} rows={rows} />;
}

export function RecentRuns({ runs }: { runs: readonly RunSummary[] }): ReactNode {
  const t = useText('player');
  const rows = runs.map((run) => <RunRow key={run.id} run={run} />);
  return <List title={t('runs')} empty={t('noBests')} rows={rows} />;
}

interface MatchesProps {
  /** The id of the player whose they are. */
  readonly of: string;
  readonly matches: readonly MatchSummary[];
  readonly empty?: string;
}

export function Matches({ of, matches, empty }: MatchesProps): ReactNode {
  const t = useText('player');
  const daily = useText('daily', 'today');
  const language = useLanguage();
  const rows = matches.map(({ id, game, playedAt, replay, standings }) => {
    const own = standings.find(({ player }) => player === of) ?? standings.find(({ me }) => me);
    const rivals = standings.filter((standing) => standing !== own);
    return (
      <tr key={id}>
        <th scope="row" className={table.name}>
          <GameName game={game} />
          <br />
          <small>
            {dateText(playedAt, language)}
            {rivals.slice(0, RIVALS_NAMED).map((rival) => (
              <span key={rival.seat}>
                {' · '}
                <PlayerName {...rival} />
              </span>
            ))}
            {rivals.length > RIVALS_NAMED && ` +${rivals.length - RIVALS_NAMED}`}
            {own?.rating !== undefined && (
              <>
                {' · '}
                <RatingFigure rating={own.rating} change={own.change} />
              </>
            )}
          </small>
        </th>
        <td className={table.figure}>
          {own && t('placeOf', { place: own.place, players: standings.length })}
        </td>
        <td className={table.links}>{replay && <a href={replayHref(replay)}>{daily('watch')}</a>}</td>
      </tr>
    );
  });
  return <List title={t('matches')} empty={empty ?? t('noMatches')} rows={rows} />;
}

// The lists of a player's page.
import type { ReactNode } from 'react';
import type { MatchSummary, PersonalBest, RunSummary } from '../../api/answers.ts';
import { dateText } from '../../client/figures.ts';
import { Figure, GameName } from '../boards/Figure.tsx';
import table from '../boards/Table.module.css';
import { boardHref, contestHref } from '../daily/links.ts';
import { replayHref } from '../routes.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty } from '../ui/States.tsx';

const RIVALS_NAMED = 3;

function List({ title, empty, rows }: { title: string; empty: string; rows: ReactNode[] }): ReactNode {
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

export function Bests({ bests }: { bests: readonly PersonalBest[] }): ReactNode {
  const t = useText('player');
  const daily = useText('daily', 'today');
  const rows = bests.map((best) => (
    <RunRow key={best.id} run={best}>
      · <a href={boardHref(best.game, best)}>{daily('rankOf', { rank: best.rank, players: best.players })}</a>
    </RunRow>
  ));
  return <List title={t('bests')} empty={t('noBests')} rows={rows} />;
}

export function RecentRuns({ runs }: { runs: readonly RunSummary[] }): ReactNode {
  const t = useText('player');
  const rows = runs.map((run) => <RunRow key={run.id} run={run} />);
  return <List title={t('runs')} empty={t('noBests')} rows={rows} />;
}

export function Matches({ matches }: { matches: readonly MatchSummary[] }): ReactNode {
  const t = useText('player');
  const daily = useText('daily', 'today');
  const language = useLanguage();
  const rows = matches.map(({ id, game, playedAt, replay, standings }) => {
    const rivals = standings.filter(({ me }) => !me).map(({ name }) => name);
    const place = standings.find(({ me }) => me)?.place;
    return (
      <tr key={id}>
        <th scope="row" className={table.name}>
          <GameName game={game} />
          <br />
          <small>
            {dateText(playedAt, language)}
            {rivals.slice(0, RIVALS_NAMED).map((name, index) => (
              <span key={index}>
                {' · '}
                <bdi>{name}</bdi>
              </span>
            ))}
            {rivals.length > RIVALS_NAMED && ` +${rivals.length - RIVALS_NAMED}`}
          </small>
        </th>
        <td className={table.figure}>{place && t('placeOf', { place, players: standings.length })}</td>
        <td className={table.links}>{replay && <a href={replayHref(replay)}>{daily('watch')}</a>}</td>
      </tr>
    );
  });
  return <List title={t('matches')} empty={t('noMatches')} rows={rows} />;
}

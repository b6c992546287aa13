import { type ReactNode, useMemo } from 'react';
import type { MatchSummary } from '../../api/answers.ts';
import type { Results, Standing } from '../../room/protocol.ts';
import { callApi } from '../api.ts';
import { PlayerName } from '../boards/PlayerName.tsx';
import { useGameInfo } from '../game/catalog.tsx';
import { RatingFigure } from '../ratings/RatingFigure.tsx';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { classes } from '../ui/classes.ts';
import { Unseen } from '../ui/Unseen.tsx';
import { useLoad } from '../use-load.ts';
import { clockFace } from './clock-face.ts';
import styles from './Results.module.css';
import { TeamSign, useTeamName } from './TeamSign.tsx';

interface Props {
  readonly results: Results;
  /** This player's member id. */
  readonly you: number;
}

/** Says who won, in a few words. */
export function useVerdict(): (results: Results, you: number) => string {
  const t = useText('room');
  const teamName = useTeamName();
  return (results, you) => {
    const winners = results.standings.filter(({ place }) => place === 1);
    const [{ won, team }] = results.standings;
    if (results.standings.every(({ ending }) => ending === 'error')) return t('gameFailed');
    if (won !== undefined) return t(won ? 'allWin' : 'allLose');
    if (results.standings.length === 1) return t('gameOver');
    if (team !== undefined && winners.every((winner) => winner.team === team)) {
      return winners.some(({ member }) => member === you)
        ? t('yourTeamWins')
        : t('wins', { name: teamName(team).toUpperCase() });
    }
    if (winners.length !== 1) return t('draw');
    return winners[0].member === you ? t('youWin') : t('wins', { name: winners[0].name });
  };
}

export function Verdict({ results, you }: Props): ReactNode {
  const t = useText('room');
  const verdictOf = useVerdict();
  return (
    <>
      <p className={styles.verdict}>{verdictOf(results, you)}</p>
      {results.standings
        .filter(({ member }) => results.champions?.includes(member))
        .map(({ member, name }) => (
          <p key={member} className={styles.champion}>
            {t('champion', { name })}
          </p>
        ))}
    </>
  );
}

type StoredStanding = MatchSummary['standings'][number];

/** By seat, what the store adds to a match's results. It has them before anyone is told. */
function useStoredStandings(id: string | undefined): readonly StoredStanding[] {
  const match = useLoad(
    useMemo(() => (id ? () => callApi('GET api/matches/:id', { params: { id } }) : undefined), [id]),
  );
  return match.status === 'ready' ? match.value.standings.toSorted((a, b) => a.seat - b.seat) : [];
}

function ratingOf({ rating, change }: StoredStanding): ReactNode {
  return rating !== undefined && <RatingFigure rating={rating} change={change} />;
}

/** Everyone's place, and whatever figures the game has. */
export function Standings({ results, you }: Props): ReactNode {
  const game = useGameInfo(results.game);
  const tickRate = results.standings.some(({ ticks }) => ticks !== undefined) && game?.tickRate;
  const t = useText('room');
  const say = useTranslate();
  const numbers = new Intl.NumberFormat(useLanguage(), { maximumFractionDigits: 2 });
  const statOf = ({ stats = [] }: Standing, label: string): number | undefined =>
    stats.find((stat) => say(stat.label) === label)?.value;
  const labels = new Set(results.standings.flatMap(({ stats = [] }) => stats.map(({ label }) => say(label))));
  labels.delete(t('score'));
  labels.delete(t('time'));
  const nameOf = (seat: number): string => results.standings.find((other) => other.seat === seat)?.name ?? '';
  const stored = useStoredStandings(results.replay);
  const isRated = stored.some(({ rating }) => rating !== undefined);
  // Where there are places alone, even leaving is a concession.
  const scored = results.standings.some(({ score }) => score !== undefined);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className={styles.scroller} aria-label={t('figures')} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">
              <Unseen>{t('place')}</Unseen>
            </th>
            <th scope="col">{t('player')}</th>
            {isRated && <th scope="col">{t('rating')}</th>}
            {scored && <th scope="col">{t('score')}</th>}
            {tickRate && <th scope="col">{t('time')}</th>}
            {[...labels].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.standings.map((standing) => (
            <tr key={standing.seat} className={classes(standing.member === you && styles.mine)}>
              <td className={classes(styles.place, standing.place === 1 && styles.first)}>
                {standing.place}
              </td>
              <th scope="row">
                {standing.team !== undefined && (
                  <>
                    <TeamSign team={standing.team} />{' '}
                  </>
                )}
                {stored[standing.seat]?.player ? (
                  <PlayerName newTab name={standing.name} player={stored[standing.seat].player} />
                ) : (
                  <bdi>{standing.name}</bdi>
                )}
                {(standing.ending === 'forfeit' || standing.ending === 'error') && (
                  <small> {t(standing.ending === 'forfeit' && !scored ? 'conceded' : standing.ending)}</small>
                )}
                {standing.by !== undefined && <small> {t('outBy', { name: nameOf(standing.by) })}</small>}
              </th>
              {isRated && <td>{ratingOf(stored[standing.seat])}</td>}
              {scored && <td>{numbers.format(standing.score ?? 0)}</td>}
              {tickRate && <td>{clockFace((standing.ticks ?? 0) / tickRate)}</td>}
              {[...labels].map((label) => (
                <td key={label}>{numbers.format(statOf(standing, label) ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

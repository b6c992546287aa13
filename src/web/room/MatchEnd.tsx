import type { ReactNode } from 'react';
import type { Results } from '../../room/protocol.ts';
import { useText } from '../text/language.tsx';
import { linkToTournament } from '../tournament/to-tournament.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import styles from './MatchEnd.module.css';
import type { Membership } from './membership.ts';
import { offersRematch, Rematch } from './Rematch.tsx';
import { Standings, Verdict } from './Results.tsx';
import { SeriesScore } from './SeriesScore.tsx';
import { WatchReplay } from './WatchReplay.tsx';

interface Props {
  readonly membership: Membership;
  readonly results: Results;
  readonly onDone: () => void;
  /** Goes under the standings. */
  readonly figures?: ReactNode;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** The end of a match: the winner, everyone's figures, the series so far, and what comes next. */
export function MatchEnd({ membership, results, onDone, figures, children }: Props): ReactNode {
  const t = useText('match');
  const { room, me, isHost, online, bare, send } = membership;
  const seriesGoesOn = room.series === 'running' || room.series === 'waiting';

  return (
    <div className={styles.matchEnd}>
      <div className={styles.card}>
        <div className={styles.headline} role="alert">
          <Icon name="trophy" size={45} />
          <Verdict results={results} you={me.id} />
        </div>
        <Standings results={results} you={me.id} />
        {figures}
        {seriesGoesOn && <SeriesScore membership={membership} />}
        <div className={styles.next} data-tap-guard>
          {offersRematch(membership) && <Rematch membership={membership} />}
          {isHost && !room.cup && room.series !== 'running' && !offersRematch(membership) && (
            <Button variant="primary" disabled={!online} onClick={() => send({ type: 'start' })}>
              {t(seriesGoesOn ? 'startNow' : 'again')}
            </Button>
          )}
          {!bare && children}
          {room.tournament ? (
            !bare && (
              <LinkButton variant="primary" {...linkToTournament(room.tournament, room.code)}>
                {t('toTournament')}
              </LinkButton>
            )
          ) : room.cup ? (
            <p>{t('cupNext')}</p>
          ) : seriesGoesOn ? (
            <p>{t(room.series === 'waiting' ? 'nextWaits' : 'nextSoon')}</p>
          ) : (
            !bare && <Button onClick={onDone}>{t('toLobby')}</Button>
          )}
          {!bare && <WatchReplay results={results} />}
        </div>
      </div>
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Results } from '../../../online/protocol.ts';
import { useText } from '../../text/language.tsx';
import { MATCH_TEXT } from '../../text/match.ts';
import { ROOM_TEXT } from '../../text/room.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Presence } from '../presence.ts';
import { Standings, Verdict } from '../Results.tsx';
import { WatchReplay } from '../WatchReplay.tsx';
import styles from './Finale.module.css';

/** So many of a series' leaders are named, besides the player. More would crowd out the figures. */
const LEADERS = 3;

interface Props {
  readonly presence: Presence;
  readonly results: Results;
  readonly tickRate?: number;
  readonly onDone: () => void;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** The end of a match: the winner, everyone's figures, the series so far, and what comes next. */
export function Finale({ presence, results, tickRate, onDone, children }: Props): ReactNode {
  const t = useText(MATCH_TEXT);
  const roomText = useText(ROOM_TEXT);
  const { room, me, isHost, online, send } = presence;
  const seriesGoesOn = room.settings.wins > 1 && !results.champion;
  const leaders = room.members
    .filter((member) => member.seriesWins > 0)
    .sort((a, b) => b.seriesWins - a.seriesWins)
    .filter(({ id }, rank) => rank < LEADERS || id === me.id);

  return (
    <div className={styles.finale}>
      <div className={styles.card}>
        <div className={styles.headline} role="alert">
          <Icon name="trophy" size={45} />
          <Verdict results={results} you={me.id} />
        </div>
        <Standings results={results} you={me.id} tickRate={tickRate} />
        {seriesGoesOn && (
          <p className={styles.series}>
            {roomText('firstTo', { wins: room.settings.wins })}
            {leaders.map(({ id, name, seriesWins }) => (
              <strong key={id}>
                <bdi>{name}</bdi> ★{seriesWins}
              </strong>
            ))}
          </p>
        )}
        <div className={styles.next}>
          {isHost && !seriesGoesOn && (
            <Button variant="primary" disabled={!online} onClick={() => send({ type: 'start' })}>
              {t('again')}
            </Button>
          )}
          {children}
          {seriesGoesOn ? <p>{t('nextSoon')}</p> : <Button onClick={onDone}>{t('toLobby')}</Button>}
          <WatchReplay results={results} />
        </div>
      </div>
    </div>
  );
}

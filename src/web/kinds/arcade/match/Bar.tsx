import type { ReactNode } from 'react';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { clockFace } from '../../../room/clock-face.ts';
import type { Membership } from '../../../room/membership.ts';
import { People } from '../../../room/People.tsx';
import { NowPlaying } from '../../../sound/NowPlaying.tsx';
import { useText, useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import styles from './Bar.module.css';
import type { MatchStatus } from './status.ts';

const HURRY_SECONDS = 30;

interface Props {
  readonly membership: Membership;
  readonly match: ArcadeMirror;
  readonly status: MatchStatus;
  readonly children: ReactNode;
}

/** The line above a match: the game, the clock, who is left, the series and the music. */
export function Bar({ membership, match, status, children }: Props): ReactNode {
  const t = useText('match');
  const roomText = useText('room');
  const say = useTranslate();
  const { room, me } = membership;
  const seats = status.boards.length;
  const playing = status.boards.filter(({ ending }) => !ending).length;

  return (
    <header className={styles.bar}>
      <h1>{say(match.Game.title)}</h1>
      <span className={styles.wide}>{roomText('room', { code: room.code })}</span>
      {match.seat === null && (
        <p className={styles.spectating}>
          <strong>{t('spectating')}</strong>
          {!me.watching && <span className={styles.wide}>{t('nextRound')}</span>}
        </p>
      )}
      {!match.finished && !match.Game.hasOwnClock?.(seats) && (
        <span
          className={classes(styles.clock, status.secondsLeft <= HURRY_SECONDS && styles.hurry)}
          role="timer"
          aria-label={t('timeLeft')}
        >
          {clockFace(status.secondsLeft)}
        </span>
      )}
      <span className={styles.standing}>
        {seats > 2 && !match.finished && <span>{t('left', { playing, seats })}</span>}
        {room.series && <span>{roomText('firstTo', { wins: room.settings.wins })}</span>}
      </span>
      <NowPlaying className={styles.track} />
      <People iconOnly membership={membership} />
      {children}
    </header>
  );
}

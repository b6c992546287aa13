import type { ReactNode } from 'react';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { clockFace } from '../../../room/clock-face.ts';
import { People } from '../../../room/People.tsx';
import type { Presence } from '../../../room/presence.ts';
import { NowPlaying } from '../../../sound/NowPlaying.tsx';
import { useText, useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import styles from './Bar.module.css';
import type { Sight } from './sight.ts';

const HURRY_SECONDS = 30;

interface Props {
  readonly presence: Presence;
  readonly match: ArcadeMirror;
  readonly sight: Sight;
  readonly children: ReactNode;
}

/** The line above a match: the game, the clock, who is left, the series and the music. */
export function Bar({ presence, match, sight, children }: Props): ReactNode {
  const t = useText('match');
  const roomText = useText('room');
  const say = useTranslate();
  const { room, me } = presence;
  const seats = sight.boards.length;
  const playing = sight.boards.filter(({ ending }) => !ending).length;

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
          className={classes(styles.clock, sight.secondsLeft <= HURRY_SECONDS && styles.hurry)}
          role="timer"
          aria-label={t('timeLeft')}
        >
          {clockFace(sight.secondsLeft)}
        </span>
      )}
      <span className={styles.standing}>
        {seats > 2 && !match.finished && <span>{t('left', { playing, seats })}</span>}
        {room.series && <span>{roomText('firstTo', { wins: room.settings.wins })}</span>}
      </span>
      <NowPlaying className={styles.track} />
      <People iconOnly presence={presence} />
      {children}
    </header>
  );
}

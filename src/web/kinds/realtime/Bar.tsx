import type { ReactNode } from 'react';
import type { Text } from '../../../engine/text.ts';
import { clockFace } from '../../room/clock-face.ts';
import type { Membership } from '../../room/membership.ts';
import { People } from '../../room/People.tsx';
import { NowPlaying } from '../../sound/NowPlaying.tsx';
import { useText, useTranslate } from '../../text/language.tsx';
import { classes } from '../../ui/classes.ts';
import styles from './Bar.module.css';

const HURRY_SECONDS = 30;
const QUIET_SECONDS = 120;

interface Props {
  readonly membership: Membership;
  readonly title: Text;
  readonly spectating: boolean;
  /** Where a time limit is running. */
  readonly secondsLeft?: number;
  /** The game may show a clock of its own, so the room's stays out of sight until it matters. */
  readonly isClockQuiet?: boolean;
  /** How the match stands, in a few words. */
  readonly standing?: string;
  /** The player's live place, where the match has no better spot for it. */
  readonly place?: string;
  readonly children: ReactNode;
}

/** The line above a match: the game, the clock, who is left, the series and the music. */
export function Bar({
  membership,
  title,
  spectating,
  secondsLeft,
  isClockQuiet,
  standing,
  place,
  children,
}: Props): ReactNode {
  const t = useText('match');
  const roomText = useText('room');
  const say = useTranslate();
  const { room, me, bare } = membership;

  return (
    <header className={styles.bar}>
      <h1>{say(title)}</h1>
      <span className={styles.wide}>{roomText('room', { code: room.code })}</span>
      {spectating && !bare && (
        <p className={styles.spectating}>
          <strong>{t('spectating')}</strong>
          {!me.watching && <span className={styles.wide}>{t('nextRound')}</span>}
        </p>
      )}
      {secondsLeft !== undefined && (
        <span
          className={classes(
            styles.clock,
            secondsLeft <= HURRY_SECONDS && styles.hurry,
            isClockQuiet && secondsLeft > QUIET_SECONDS && styles.quiet,
          )}
          role="timer"
          aria-label={t('timeLeft')}
        >
          {clockFace(secondsLeft)}
        </span>
      )}
      <span className={styles.standing}>
        {place && <strong>{place}</strong>}
        {standing && <span>{standing}</span>}
        {room.series && <span>{roomText('firstTo', { wins: room.settings.wins })}</span>}
      </span>
      <NowPlaying className={styles.track} />
      <People iconOnly membership={membership} />
      {!bare && children}
    </header>
  );
}

import type { ReactNode } from 'react';
import { useLanguage, useText, useTranslate } from '../../../text/language.tsx';
import styles from './Caption.module.css';
import type { ReplayPlayer } from './replay-player.ts';
import { useFact } from './use-replay-player.ts';

/** The tick and the state's hash, for whoever compares two viewings. Hashing waits for a pause. */
function readingOf({ atRest, playback, followed }: ReplayPlayer): string {
  if (!atRest) return '';
  return `${playback.tick} · ${playback.seats[followed].runner.hash().toString(16).padStart(8, '0')}`;
}

/** Whose run this is, when it was played, and how it stands. `players` takes the place of its name and score. */
export function Caption({
  replayPlayer,
  players,
}: {
  replayPlayer: ReplayPlayer;
  players?: ReactNode;
}): ReactNode {
  const t = useText('replay');
  const matchText = useText('match');
  const say = useTranslate();
  const language = useLanguage();
  const { Game, replay, playback } = replayPlayer;
  const followed = useFact(replayPlayer, () => replayPlayer.followed);
  const faithful = useFact(replayPlayer, () => replayPlayer.faithful);
  const score = useFact(replayPlayer, () => playback.seats[replayPlayer.followed].runner.game.score);
  const ended = useFact(replayPlayer, () => playback.hasEnded(replayPlayer.followed));
  const reading = useFact(replayPlayer, readingOf);

  const { name, place } = replay.seats[followed];
  const mode = Game.modes?.find(({ id }) => id === replay.mode);
  const when = new Date(replay.day ? `${replay.day}T12:00` : (replay.playedAt ?? Number.NaN));
  const date = Number.isNaN(when.getTime()) ? '' : when.toLocaleDateString(language, { dateStyle: 'medium' });
  const labels = [mode && say(mode.title), replay.day && t('daily'), date].filter(Boolean);
  const points = Number(score).toLocaleString(language);

  return (
    <div className={styles.caption}>
      {players ?? (
        <>
          <p className={styles.who}>
            <bdi>{name || t('nameless')}</bdi>
            {ended && place !== undefined && <span>{matchText('place', { place })}</span>}
          </p>
          <p className={styles.score} role="status" aria-live={ended ? 'polite' : 'off'}>
            {t(ended ? 'finalScore' : 'score', { score: points })}
          </p>
        </>
      )}
      {labels.length > 0 && <p className={styles.detail}>{labels.join(' · ')}</p>}
      {faithful === true && <p className={styles.faithful}>✓ {t('faithful')}</p>}
      {faithful === false && (
        <p className={styles.unfaithful} role="alert">
          {t('unfaithful')}
        </p>
      )}
      <p className={styles.reading}>{reading && t('reading', { reading })}</p>
    </div>
  );
}

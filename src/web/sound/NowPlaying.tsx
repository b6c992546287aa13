import type { ReactNode } from 'react';
import { useText, useTranslate } from '../text/language.tsx';
import { classes } from '../ui/classes.ts';
import { useSound, useSoundState } from './context.tsx';
import { giveFocusBack } from './focus.ts';
import styles from './Music.module.css';

/** The current track's title, or nothing. Pressing it skips the track, for players who have no N key. */
export function NowPlaying({ className }: { className?: string }): ReactNode {
  const t = useText('music');
  const translate = useTranslate();
  const sound = useSound();
  const { playing } = useSoundState();
  if (!playing) return null;
  const title = translate(playing.title);
  const label = t('nowPlaying', { title });
  return (
    <button
      type="button"
      className={classes(styles.playing, className)}
      aria-label={label}
      title={label}
      onClick={(event) => {
        sound.nextTrack();
        giveFocusBack(event);
      }}
    >
      ♪ {title}
    </button>
  );
}

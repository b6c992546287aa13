import { type ReactNode, useEffect } from 'react';
import type { SoundingGame } from '../../client/audio/effects.ts';
import { isAudible } from '../../client/audio/settings.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Loading } from '../ui/States.tsx';
import { useSound, useSoundState } from './context.tsx';
import styles from './Music.module.css';

/** A checkbox for each track, with those of `Game` first. */
export function MusicTracks({ Game }: { Game?: SoundingGame }): ReactNode {
  const t = useText('music');
  const translate = useTranslate();
  const sound = useSound();
  const { settings, tracks } = useSoundState();
  const isOn = (id: string): boolean => !settings.tracksOff.includes(id);

  useEffect(() => {
    if (Game) sound.setGame(Game);
    void sound.load();
  }, [sound, Game]);

  if (tracks.length === 0) return <Loading />;
  return (
    <div>
      <fieldset className={styles.tracks} aria-label={t('tracks')}>
        {tracks.map(({ id, title }) => (
          <label key={id} className={styles.track}>
            <input
              type="checkbox"
              checked={isOn(id)}
              onChange={({ target }) => sound.switchTrack(id, target.checked)}
            />
            {translate(title)}
          </label>
        ))}
      </fieldset>
      {!tracks.some(({ id }) => isOn(id)) && <p className={styles.note}>{t('noTracks')}</p>}
      {!isAudible(settings.music) && (
        <p className={styles.note}>
          {t('musicMuted')}
          <Button small onClick={() => sound.toggle('music')}>
            {t('unmute')}
          </Button>
        </p>
      )}
    </div>
  );
}

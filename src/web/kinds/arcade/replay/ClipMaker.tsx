import { type ReactNode, useEffect, useState } from 'react';
import { clockFace } from '../../../room/clock-face.ts';
import { useLanguage, useText } from '../../../text/language.tsx';
import { LinkButton } from '../../../ui/Button.tsx';
import { Chips } from '../../../ui/Chips.tsx';
import styles from './ClipMaker.module.css';
import { makeClip } from './clip.ts';
import { fileNameOf } from './file-name.ts';
import type { ReplayPlayer } from './replay-player.ts';

const CLIP_SECONDS = [5, 10, 20, 30];

type Clip = { readonly share: number } | { readonly url: string; readonly bytes: number } | 'failed';

/** Makes a GIF of the seconds that lead up to where the replay is paused. */
export default function ClipMaker({ replayPlayer }: { replayPlayer: ReplayPlayer }): ReactNode {
  const t = useText('replay');
  const language = useLanguage();
  const [seconds, setSeconds] = useState(CLIP_SECONDS[0]);
  const [clip, setClip] = useState<Clip>({ share: 0 });
  const { position, tickRate, playback, replay } = replayPlayer;
  const from = Math.max(0, position - seconds * tickRate);
  const to = Math.min(playback.length, from + seconds * tickRate);

  useEffect(() => {
    const making = new AbortController();
    const { signal } = making;
    setClip({ share: 0 });
    makeClip(replayPlayer, { from, to, language, signal, onProgress: (share) => setClip({ share }) }).then(
      (blob) => {
        const url = URL.createObjectURL(blob);
        signal.addEventListener('abort', () => URL.revokeObjectURL(url));
        setClip({ url, bytes: blob.size });
      },
      (error: unknown) => {
        if (signal.aborted) return;
        console.error('The clip could not be made.', error);
        setClip('failed');
      },
    );
    return () => making.abort();
  }, [replayPlayer, from, to, language]);

  const span = t('clipSpan', { from: clockFace(from / tickRate), to: clockFace(to / tickRate) });
  const megabytes = new Intl.NumberFormat(language, { maximumSignificantDigits: 2 });
  return (
    <div className={styles.clip}>
      <Chips
        label={t('clipLength')}
        choices={CLIP_SECONDS.map((count) => ({ id: `${count}`, title: t('seconds', { count }) }))}
        chosen={`${seconds}`}
        onChoose={(id) => setSeconds(Number(id))}
      />
      <div className={styles.preview}>
        {clip === 'failed' ? (
          <p role="alert">{t('clipFailed')}</p>
        ) : 'url' in clip ? (
          <img src={clip.url} alt={span} />
        ) : (
          <label>
            {t('making')}
            <progress value={clip.share} />
          </label>
        )}
      </div>
      <p>
        {span} {t('clipHint')}
      </p>
      <div className={styles.save} aria-live="polite">
        {clip !== 'failed' && 'url' in clip && (
          <LinkButton variant="primary" href={clip.url} download={`${fileNameOf(replay)}.gif`}>
            {t('saveGif', { size: megabytes.format(clip.bytes / 1e6) })}
          </LinkButton>
        )}
      </div>
    </div>
  );
}

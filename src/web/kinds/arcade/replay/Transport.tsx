import type { ReactNode } from 'react';
import { SignButton } from '../../../replay/SignButton.tsx';
import { clockFace } from '../../../room/clock-face.ts';
import { useText } from '../../../text/language.tsx';
import { type ReplayPlayer, SPEEDS } from './replay-player.ts';
import styles from './Transport.module.css';
import { useFact } from './use-replay-player.ts';

function SeekBar({ replayPlayer }: { replayPlayer: ReplayPlayer }): ReactNode {
  const t = useText('replay');
  const position = useFact(replayPlayer, () => replayPlayer.position);
  const { length } = replayPlayer.playback;
  const time = `${clockFace(position / replayPlayer.tickRate)} / ${clockFace(length / replayPlayer.tickRate)}`;
  return (
    <div className={styles.seek}>
      <input
        type="range"
        aria-label={t('position')}
        aria-valuetext={time}
        max={length}
        value={position}
        onChange={({ target }) => replayPlayer.seek(target.valueAsNumber)}
      />
      <span role="timer">{time}</span>
    </div>
  );
}

/** Pause, step, seek and speed. */
export function Transport({ replayPlayer }: { replayPlayer: ReplayPlayer }): ReactNode {
  const t = useText('replay');
  const playing = useFact(replayPlayer, () => replayPlayer.playing);
  const speed = useFact(replayPlayer, () => replayPlayer.speed);
  const atEnd = useFact(replayPlayer, () => replayPlayer.position === replayPlayer.playback.length);
  return (
    <div className={styles.transport} data-transport>
      <div className={styles.signs}>
        <SignButton sign="stepBack" onPress={() => replayPlayer.nudge(-1)} />
        <SignButton
          sign={playing ? 'pause' : atEnd ? 'again' : 'play'}
          onPress={() => replayPlayer.setPlaying(!playing)}
        />
        <SignButton sign="stepOn" onPress={() => replayPlayer.nudge(1)} />
      </div>
      <SeekBar replayPlayer={replayPlayer} />
      <select
        aria-label={t('speed')}
        value={speed}
        onChange={({ target }) => replayPlayer.setSpeed(Number(target.value))}
      >
        {SPEEDS.toReversed().map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
    </div>
  );
}

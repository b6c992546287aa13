import type { ReactNode } from 'react';
import { SignButton } from '../../../replay/SignButton.tsx';
import { clockFace } from '../../../room/clock-face.ts';
import { useText } from '../../../text/language.tsx';
import { type Projector, SPEEDS } from './projector.ts';
import styles from './Transport.module.css';
import { useFact } from './use-projector.ts';

function SeekBar({ projector }: { projector: Projector }): ReactNode {
  const t = useText('replay');
  const position = useFact(projector, () => projector.position);
  const { length } = projector.playback;
  const time = `${clockFace(position / projector.tickRate)} / ${clockFace(length / projector.tickRate)}`;
  return (
    <div className={styles.seek}>
      <input
        type="range"
        aria-label={t('position')}
        aria-valuetext={time}
        max={length}
        value={position}
        onChange={({ target }) => projector.seek(target.valueAsNumber)}
      />
      <span role="timer">{time}</span>
    </div>
  );
}

/** Pause, step, seek and speed. */
export function Transport({ projector }: { projector: Projector }): ReactNode {
  const t = useText('replay');
  const playing = useFact(projector, () => projector.playing);
  const speed = useFact(projector, () => projector.speed);
  const atEnd = useFact(projector, () => projector.position === projector.playback.length);
  return (
    <div className={styles.transport} data-transport>
      <div className={styles.signs}>
        <SignButton sign="stepBack" onPress={() => projector.nudge(-1)} />
        <SignButton
          sign={playing ? 'pause' : atEnd ? 'again' : 'play'}
          onPress={() => projector.setPlaying(!playing)}
        />
        <SignButton sign="stepOn" onPress={() => projector.nudge(1)} />
      </div>
      <SeekBar projector={projector} />
      <select
        aria-label={t('speed')}
        value={speed}
        onChange={({ target }) => projector.setSpeed(Number(target.value))}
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

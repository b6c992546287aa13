import type { ReactNode } from 'react';
import { type Projector, SPEEDS } from '../kinds/arcade/replay/projector.ts';
import { useFact } from '../kinds/arcade/replay/use-projector.ts';
import { clockFace } from '../room/clock-face.ts';
import { giveFocusBack } from '../sound/focus.ts';
import { useText } from '../text/language.tsx';
import { REPLAY_TEXT } from '../text/replay.ts';
import { Button } from '../ui/Button.tsx';
import styles from './Transport.module.css';

/** Outlines on a grid of 8 by 8. */
const SIGNS = {
  play: 'M1 0h2v1h1v1h2v1h1v2h-1v1h-2v1h-1v1h-2z',
  pause: 'M1 0h2v8h-2zM5 0h2v8h-2z',
  again: 'M2 0h4v1h1v-1h1v4h-4v-1h1v-1h-2v1h-1v2h1v1h4v1h-1v1h-4v-1h-1v-1h-1v-4h1v-1h1z',
  stepBack: 'M7 1h-1v1h-1v1h-2v2h2v1h1v1h1zM1 1h1v6h-1z',
  stepOn: 'M1 1h1v1h1v1h2v2h-2v1h-1v1h-1zM6 1h1v6h-1z',
};

interface SignProps {
  readonly sign: keyof typeof SIGNS;
  /** In place of the sign's usual name. */
  readonly label?: string;
  readonly onPress: () => void;
}

export function SignButton({ sign, label, onPress }: SignProps): ReactNode {
  const t = useText(REPLAY_TEXT);
  return (
    <Button
      className={styles.sign}
      variant={sign.startsWith('step') ? 'plain' : 'accent'}
      aria-label={label ?? t(sign)}
      title={label ?? t(sign)}
      onClick={(event) => {
        giveFocusBack(event);
        onPress();
      }}
    >
      <svg viewBox="0 0 8 8" aria-hidden="true">
        <path d={SIGNS[sign]} />
      </svg>
    </Button>
  );
}

function SeekBar({ projector }: { projector: Projector }): ReactNode {
  const t = useText(REPLAY_TEXT);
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
  const t = useText(REPLAY_TEXT);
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

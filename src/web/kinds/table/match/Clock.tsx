import { type ReactNode, useEffect, useState } from 'react';
import type { SeatClock } from '../../../../kinds/table/match/messages.ts';
import { clockFace } from '../../../room/clock-face.ts';
import { useSound } from '../../../sound/context.tsx';
import { useText } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Unseen } from '../../../ui/Unseen.tsx';
import styles from './Plate.module.css';
import { readClock } from './read-clock.ts';

const REDRAW_MS = 250;

interface Props {
  readonly clock: SeatClock;
  readonly name: string;
  /** It is the viewer's own, so it warns aloud. */
  readonly mine: boolean;
  /** It has no time but its bank, so drawing on that is no cause for a warning. */
  readonly isDuel: boolean;
}

/** A seat's time for this prompt, and its bank. */
export function Clock({ clock, name, mine, isDuel }: Props): ReactNode {
  const t = useText('cardTable');
  const sound = useSound();
  const [, redraw] = useState(0);
  const running = clock.bankFrom !== undefined;
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => redraw((count) => count + 1), REDRAW_MS);
    return () => clearInterval(timer);
  }, [running]);

  const { free, bank, warning: worry } = readClock(clock, performance.now());
  const warning = isDuel && worry === 'bankWarning' ? undefined : worry;
  useEffect(() => {
    if (mine && warning) sound.play(warning === 'lastWarning' ? 'alarm' : 'countdown');
  }, [mine, warning, sound]);

  return (
    <>
      <span
        role="timer"
        aria-label={t('clock', { name })}
        className={classes(styles.clock, isDuel && styles.duelClock, warning && styles[warning])}
      >
        {warning && '! '}
        {free > 0 && !isDuel && <b>{free} + </b>}
        {clockFace(bank)}
      </span>
      {mine && <Unseen role="alert">{warning && t(warning)}</Unseen>}
    </>
  );
}

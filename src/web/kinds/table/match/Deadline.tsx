import { type ReactNode, useEffect, useState } from 'react';
import { clockFace } from '../../../room/clock-face.ts';
import { useText } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import styles from './Plate.module.css';

const REDRAW_MS = 250;
const LAST_SECONDS = 10;

/** The time that everyone has left. `at` is on the clock of `performance.now()`. */
export function Deadline({ at }: { at: number }): ReactNode {
  const t = useText('match');
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((at - now) / 1000));
  return (
    <b
      role="timer"
      aria-label={t('timeLeft')}
      className={classes(styles.deadline, seconds <= LAST_SECONDS && styles.lastWarning)}
    >
      {clockFace(seconds)}
    </b>
  );
}

import type { ReactNode, Ref } from 'react';
import { classes } from '../ui/classes.ts';
import styles from './PlayArea.module.css';

interface Props {
  /** Receives the element to hand to `GameInput.listen` as its `touchArea`. */
  readonly touchRef: Ref<HTMLDivElement>;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Fills its parent with a game and, on a touch screen, its touch controls: below it when upright, else on both sides. */
export function PlayArea({ touchRef, className, children }: Props): ReactNode {
  return (
    <div className={classes(styles.area, className)}>
      <div className={styles.game}>{children}</div>
      <div ref={touchRef} className={styles.touchArea} />
    </div>
  );
}

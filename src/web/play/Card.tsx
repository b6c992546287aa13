import { type ReactNode, useEffect, useId, useRef } from 'react';
import { classes } from '../ui/classes.ts';
import styles from './Card.module.css';

interface Props {
  readonly title: string;
  readonly content: ReactNode;
  /** Leaves the game's last moment in sight first, and out of reach of a thumb that is still tapping. */
  readonly late?: boolean;
  /** Its buttons. */
  readonly children: ReactNode;
}

/** What lies over a game that has stopped. A screen reader reads it out as it takes the focus. */
export function Card({ title, content, late, children }: Props): ReactNode {
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  // Not its first button, which a player who is still hammering Space would press.
  useEffect(() => card.current?.focus(), []);
  return (
    <div className={classes(styles.veil, late && styles.late)}>
      <div
        ref={card}
        className={styles.card}
        data-tap-guard={late || undefined}
        role="alertdialog"
        tabIndex={-1}
        aria-labelledby={`${id}title`}
        aria-describedby={`${id}content`}
      >
        <h2 id={`${id}title`}>{title}</h2>
        <div id={`${id}content`}>{content}</div>
        <div className={styles.actions}>{children}</div>
      </div>
    </div>
  );
}

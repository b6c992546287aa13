import type { ReactNode } from 'react';
import styles from './KeyHint.module.css';

/** The key that does the same as the button that it is in. Touch screens leave it out. */
export function KeyHint({ name }: { name: string }): ReactNode {
  return (
    <span className={styles.key} aria-hidden>
      {name}
    </span>
  );
}

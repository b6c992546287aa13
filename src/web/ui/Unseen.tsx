import type { ComponentProps, ReactNode } from 'react';
import styles from './Unseen.module.css';

/** Words for screen readers alone. */
export function Unseen(props: ComponentProps<'span'>): ReactNode {
  return <span className={styles.unseen} {...props} />;
}

import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';

interface Look {
  /** A screen has one `'primary'` button: the thing to do next. */
  readonly variant?: 'plain' | 'primary' | 'accent' | 'danger' | 'quiet';
  readonly small?: boolean;
  readonly className?: string;
}

function classOf({ variant = 'plain', small, className }: Look): string {
  return classes(styles.button, styles[variant], small && styles.small, className);
}

export function Button({ variant, small, className, ...rest }: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={classOf({ variant, small, className })} {...rest} />;
}

/** A link that looks like a button. */
export function LinkButton({ variant, small, className, ...rest }: Look & ComponentProps<'a'>): ReactNode {
  return <a className={classOf({ variant, small, className })} {...rest} />;
}

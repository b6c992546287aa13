import type { ReactNode } from 'react';
import { giveFocusBack } from '../sound/focus.ts';
import styles from './Chips.module.css';
import { classes } from './classes.ts';

interface Props {
  /** What is being chosen, for screen readers. */
  readonly label: string;
  readonly choices: readonly { readonly id: string; readonly title: string }[];
  readonly chosen: string | undefined;
  readonly onChoose: (id: string) => void;
  readonly className?: string;
}

/** One of a few choices, all in sight. */
export function Chips({ label, choices, chosen, onChoose, className }: Props): ReactNode {
  return (
    <fieldset className={classes(styles.chips, className)} aria-label={label}>
      {choices.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === chosen}
          onClick={(event) => {
            giveFocusBack(event);
            onChoose(id);
          }}
        >
          {title}
        </button>
      ))}
    </fieldset>
  );
}

import { type ComponentProps, type ReactNode, useId } from 'react';
import { Problem } from './States.tsx';
import styles from './TextField.module.css';

interface Props extends ComponentProps<'input'> {
  readonly label: string;
  /** Why what was typed was refused. */
  readonly error?: unknown;
  /** The button that goes with it. */
  readonly children?: ReactNode;
}

export function TextField({ label, error, children, ...rest }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.row}>
        <input
          id={id}
          type="text"
          spellCheck={false}
          autoCorrect="off"
          aria-invalid={error !== undefined}
          aria-describedby={error === undefined ? undefined : `${id}-problem`}
          {...rest}
        />
        {children}
      </div>
      <Problem id={`${id}-problem`} error={error} />
    </div>
  );
}

// What the admin's lists are made of.
import { type ReactNode, useState } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Empty, Problem } from '../ui/States.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useAction } from '../ui/use-action.ts';
import styles from './Admin.module.css';
import { useAdminText } from './words.ts';

export function Rows({ empty, children }: { empty: string; children: readonly ReactNode[] }): ReactNode {
  return children.length > 0 ? <ul className={styles.rows}>{children}</ul> : <Empty>{empty}</Empty>;
}

interface RowProps {
  readonly title: ReactNode;
  readonly detail?: ReactNode;
  /** Its buttons. */
  readonly children?: ReactNode;
}

export function Row({ title, detail, children }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      <div>
        <p className={styles.title}>{title}</p>
        {detail && <p className={styles.hint}>{detail}</p>}
      </div>
      {children && <div className={styles.actions}>{children}</div>}
    </li>
  );
}

export function Tag({ alarming, children }: { alarming?: boolean; children: ReactNode }): ReactNode {
  return <span className={classes(styles.tag, alarming && styles.alarming)}>{children}</span>;
}

interface ActProps {
  readonly label: string;
  /** It takes a second click. */
  readonly risky?: boolean;
  readonly act: () => Promise<unknown>;
}

/** A button that calls the server, and says if that failed. */
export function Act({ label, risky = false, act }: ActProps): ReactNode {
  const { busy, error, run } = useAction();
  return (
    <>
      <SureButton key={label} small risky={risky && !busy} aria-busy={busy} onConfirm={() => run(act)}>
        {label}
      </SureButton>
      <Problem error={error} />
    </>
  );
}

export function adminPlayerHref(id: string): string {
  return `#/admin?tab=players&id=${id}`;
}

export function PlayerLink({ id, name }: { id: string; name: string | null }): ReactNode {
  const t = useText('today');
  return (
    <a href={adminPlayerHref(id)}>
      <bdi>{name || t('nameless')}</bdi>
    </a>
  );
}

export function Search({
  label,
  value,
  onFind,
}: {
  label: string;
  value: string;
  onFind: (typed: string) => void;
}): ReactNode {
  const t = useAdminText();
  const [typed, setTyped] = useState(value);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onFind(typed.trim());
      }}
    >
      <TextField
        label={label}
        value={typed}
        autoComplete="off"
        onChange={({ target }) => setTyped(target.value)}
      >
        <Button type="submit">{t('find')}</Button>
      </TextField>
    </form>
  );
}

// What stands in for content that is on its way, absent or broken.
import type { ReactNode } from 'react';
import { Refusal } from '../../room/refusal.ts';
import { HOME } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { useErrorText } from '../text/refusals.ts';
import type { Loadable } from '../use-load.ts';
import { Button, LinkButton } from './Button.tsx';
import { Icon } from './Icon.tsx';
import styles from './States.module.css';

export function Loading({ label }: { label?: string }): ReactNode {
  const t = useText('common');
  return (
    <div className={styles.loading} role="status">
      <Icon name="coin" size={36} />
      {label ?? t('loading')}
    </div>
  );
}

/** Says why a list is empty, and what would fill it. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.empty}>{children}</p>;
}

interface ProblemProps {
  readonly error: unknown;
  readonly id?: string;
  /** It answers nothing that the player pressed, so the page does not scroll to it. */
  readonly unasked?: boolean;
}

/** Under a button at the foot of a phone's screen, a line would appear unseen. */
function reveal(line: HTMLElement | null): void {
  line?.scrollIntoView({ block: 'nearest' });
}

/** A line that says why the last action failed. */
export function Problem({ error, id, unasked }: ProblemProps): ReactNode {
  const errorText = useErrorText();
  if (error === undefined) return null;
  return (
    <p ref={unasked ? undefined : reveal} id={id} className={styles.problem} role="alert">
      {errorText(error)}
    </p>
  );
}

interface Placed {
  /** It is all that its page shows, and so its title is the page's heading. */
  readonly alone?: boolean;
}

interface NoticeProps extends Placed {
  readonly title: string;
  readonly text: string;
  readonly icon?: string;
  /** Buttons for what to do next. */
  readonly children?: ReactNode;
}

/** A dead end, with the ways out of it. */
export function Notice({ title, text, icon = 'unknown', alone, children }: NoticeProps): ReactNode {
  const Heading = alone ? 'h1' : 'h2';
  return (
    <div className={styles.notice}>
      <Icon name={icon} size={54} />
      <div role="alert">
        <Heading>{title}</Heading>
        <p>{text}</p>
      </div>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}

export function Failed({ error, retry, alone }: Placed & { error: unknown; retry?: () => void }): ReactNode {
  const t = useText('common');
  const errorText = useErrorText();
  return (
    <Notice title={t('failed')} text={errorText(error)} alone={alone}>
      {error instanceof Refusal && /^(unknown-game|no-such-tournament)$/.test(error.code) ? (
        <LinkButton href={HOME}>{t('backHome')}</LinkButton>
      ) : (
        retry && <Button onClick={retry}>{t('retry')}</Button>
      )}
    </Notice>
  );
}

interface LoadedProps<Value> extends Placed {
  readonly from: Loadable<Value>;
  readonly children: (value: Value) => ReactNode;
}

/** Shows a value once it has come, and until then the wait or the failure. */
export function Loaded<Value>({ from, alone, children }: LoadedProps<Value>): ReactNode {
  if (from.status === 'loading') return <Loading />;
  if (from.status === 'failed') return <Failed error={from.error} retry={from.retry} alone={alone} />;
  return children(from.value);
}

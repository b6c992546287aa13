import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';
import { Icon } from './Icon.tsx';

interface Props {
  readonly title: string;
  /** Called for Escape, the close button and, unless it holds typed text, a click outside. */
  readonly onClose: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A phone's keyboard is put away with a tap beside it, which must not throw away what was typed. */
function holdsText(dialog: HTMLDialogElement): boolean {
  const fields = dialog.querySelectorAll<HTMLInputElement>(':is(input, textarea):read-write');
  return [...fields].some(({ value }) => value !== '');
}

/** Open for as long as it is rendered. It holds the focus, and the page runs on behind it. */
export function Dialog({ title, onClose, className, children }: Props): ReactNode {
  const t = useText('common');
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={classes(styles.dialog, className)}
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={({ target, currentTarget }) =>
        target === currentTarget && !holdsText(currentTarget) && onClose()
      }
    >
      <div className={styles.head}>
        <h2 id={id}>{title}</h2>
        <Button variant="quiet" small aria-label={t('close')} onClick={onClose}>
          <Icon name="close" />
        </Button>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}

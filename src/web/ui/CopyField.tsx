import { type FocusEvent, type ReactNode, type RefObject, useRef } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from './Button.tsx';
import styles from './CopyField.module.css';
import { classes } from './classes.ts';
import { useMoment } from './use-moment.ts';

const COPIED_MS = 2000;

type Box = HTMLInputElement | HTMLTextAreaElement;

/** Copies text and says whether that worked. If not, the text is left selected in its box. */
async function copyText(text: string, box: Box): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain http, as on a LAN, has no `navigator.clipboard`.
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand('copy');
  }
}

/** Copies some text, which `box` shows. */
export function CopyButton({ text, box }: { text: string; box: RefObject<Box | null> }): ReactNode {
  const t = useText('common');
  const [copied, showCopied] = useMoment(COPIED_MS);

  async function copy(): Promise<void> {
    if (box.current && (await copyText(text, box.current))) showCopied();
  }

  return (
    <Button small variant="accent" aria-live="polite" onClick={copy}>
      {t(copied ? 'copied' : 'copy')}
    </Button>
  );
}

interface Props {
  readonly label: string;
  readonly text: string;
  /** Takes two lines, for text that someone may have to read and type. */
  readonly whole?: boolean;
  readonly className?: string;
}

/** Some text to pass on, with a button that copies it. */
export function CopyField({ label, text, whole, className }: Props): ReactNode {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Field = whole ? 'textarea' : 'input';
  return (
    <div className={classes(styles.field, className)}>
      <Field
        ref={box}
        readOnly
        aria-label={label}
        value={text.replaceAll('\n', ' ')}
        onFocus={({ target }: FocusEvent<Box>) => target.select()}
      />
      <CopyButton text={text} box={box} />
    </div>
  );
}

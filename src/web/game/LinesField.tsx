import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import type { Json } from '../../engine/json.ts';
import { parseLines } from '../../engine/lines.ts';
import { LINES_CHARACTERS, type OptionSpec } from '../../engine/options.ts';
import { useText, useTranslate } from '../text/language.tsx';
import styles from './OptionsForm.module.css';

const PAUSE_MS = 600;
/** These mean nothing in a list, and each would take six bytes of a message. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}]/gu;

interface Props {
  readonly option: OptionSpec;
  /** The text or, for those who may not read it, how many lines it has. */
  readonly value: Json;
  readonly onChange?: (value: Json) => void;
}

/** A list to type or paste. What is typed stays here, whatever becomes of `value` or of the connection. */
export function LinesField({ option, value, onChange }: Props): ReactNode {
  const t = useText('linesField');
  const say = useTranslate();
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const text = draft ?? (typeof value === 'string' ? value : '');
  const excess = text.length - LINES_CHARACTERS;
  const isUnsent = onChange !== undefined && draft !== undefined && draft !== value && excess <= 0;

  function send(): void {
    if (isUnsent) onChange(draft);
  }

  const sendLatest = useEffectEvent(send);
  const isEditable = onChange !== undefined;
  useEffect(() => {
    if (draft === undefined || !isEditable) return undefined;
    const timer = setTimeout(sendLatest, PAUSE_MS);
    // On some phones, a tap on Start leaves the focus here.
    const press = (): void => sendLatest();
    document.addEventListener('pointerdown', press, true);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('pointerdown', press, true);
    };
  }, [draft, isEditable]);

  const count = !isEditable && typeof value === 'number' ? value : parseLines(text).length;
  return (
    <div className={styles.field}>
      {isEditable ? <label htmlFor={id}>{say(option.label)}</label> : <span>{say(option.label)}</span>}
      <span className={styles.value}>{t('count', { count })}</span>
      {isEditable && (
        <textarea
          id={id}
          rows={4}
          value={text}
          aria-invalid={excess > 0}
          aria-describedby={`${id}-help`}
          onChange={({ target }) => setDraft(target.value.replace(UNPRINTABLE, ''))}
          onBlur={send}
        />
      )}
      {isEditable && excess > 0 && (
        <p className={styles.problem} role="alert">
          {t('tooLong', { most: LINES_CHARACTERS, excess })}
        </p>
      )}
      {isEditable && (
        <p id={`${id}-help`} className={styles.help}>
          {say(option.help ?? '')} {t('limit', { most: LINES_CHARACTERS })}
        </p>
      )}
    </div>
  );
}

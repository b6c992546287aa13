import { type ReactNode, type SubmitEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { cleanTyped, fits } from '../../../../engine/typed-text.ts';
import { useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { useTableActions, useTableContext } from './context.ts';
import styles from './PromptBar.module.css';

/** What is typed is sent this long before a deadline, so that it arrives in time. */
const LAST_CALL_MS = 800;

/** Answers a prompt that asks for words. What is typed stays if the game refuses it. Key it by the prompt. */
export function WriteField({ most }: { most: number }): ReactNode {
  const { deadline } = useTableContext();
  const { click } = useTableActions();
  const t = useText('cardTable');
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const text = cleanTyped(typed);
  const isTooLong = !fits(text, most);
  useEffect(() => {
    // Someone who is in the middle of a chat line keeps it.
    if (!document.activeElement?.matches('input, textarea')) field.current?.focus({ preventScroll: true });
  }, []);

  function send(): void {
    if (text && !isTooLong) click({ type: 'write', text });
  }

  const sendLatest = useEffectEvent(send);
  useEffect(() => {
    if (deadline === undefined) return undefined;
    const timer = setTimeout(sendLatest, deadline - LAST_CALL_MS - performance.now());
    return () => clearTimeout(timer);
  }, [deadline]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    send();
  }

  return (
    <form className={styles.write} onSubmit={submit}>
      <input
        ref={field}
        aria-label={t('yourAnswer')}
        aria-invalid={isTooLong}
        autoComplete="off"
        enterKeyHint="send"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" variant="primary" className={styles.choice} disabled={!text || isTooLong}>
        {t('sendAnswer')}
      </Button>
      {isTooLong && <small role="alert">{t('tooLong', { most })}</small>}
    </form>
  );
}

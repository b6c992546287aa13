import type { ReactNode } from 'react';
import { useText, useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Problem } from '../../../ui/States.tsx';
import styles from './Legality.module.css';
import type { DeckCheck } from './use-deck-check.ts';

/** A verdict in a few words. */
export function Seal({ verdict: { problems, checking, error } }: { verdict: DeckCheck }): ReactNode {
  const t = useText('decks');
  if (!problems) return <span className={styles.seal}>{t(error ? 'unchecked' : 'checking')}</span>;
  const legal = problems.length === 0;
  return (
    <span className={classes(styles.seal, legal ? styles.legal : styles.illegal)} aria-busy={checking}>
      {legal ? t('legal') : t('problems', { count: problems.length })}
    </span>
  );
}

/** A verdict, with every problem. */
export function Legality({ verdict }: { verdict: DeckCheck }): ReactNode {
  const t = useText('decks');
  const say = useTranslate();
  const { problems = [], error } = verdict;
  return (
    <div className={styles.legality}>
      <p role="status">
        <Seal verdict={verdict} />
      </p>
      <Problem unasked error={error} />
      {problems.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard must reach it.
        <ul tabIndex={0}>
          {problems.map(({ line, message }, index) => (
            <li key={index}>
              {line !== undefined && <strong>{t('line', { line })} </strong>}
              {say(message)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

import { memo, type ReactNode, useState } from 'react';
import { phraseText } from '../../../../kinds/table/phrase.ts';
import type { Phrase } from '../../../../kinds/table/view.ts';
import { useLanguage, useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Unseen } from '../../../ui/Unseen.tsx';
import { useCast } from './context.ts';
import styles from './Log.module.css';
import { Words } from './Words.tsx';

/** So many lines are drawn at first, and so many more each time that earlier ones are asked for. */
const PAGE = 40;
const SPOKEN_LINES = 8;

const Line = memo(function Line({ phrase }: { phrase: Phrase }): ReactNode {
  return (
    <li>
      <Words phrase={phrase} />
    </li>
  );
});

const SpokenLine = memo(function SpokenLine({ phrase }: { phrase: Phrase }): ReactNode {
  return <span className={styles.spoken}>{`${phraseText(phrase, useCast(), useLanguage())} `}</span>;
});

interface Props {
  readonly log: readonly Phrase[];
}

/** What has happened. It keeps to its end unless it is scrolled back. */
export const Log = memo(function Log({ log }: Props): ReactNode {
  const t = useText('cardTable');
  const [most, setMost] = useState(PAGE);
  const first = Math.max(0, log.length - most);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className={styles.log} aria-label={t('log')} tabIndex={0}>
      <ol>
        {log.slice(first).map((phrase, index) => (
          <Line key={first + index} phrase={phrase} />
        ))}
      </ol>
      {log.length === 0 && <p>{t('emptyLog')}</p>}
      {first > 0 && (
        <Button small variant="quiet" onClick={() => setMost(most + PAGE)}>
          {t('earlier')}
        </Button>
      )}
    </section>
  );
});

/** Reads new lines to a screen reader, even while the log is put away. */
export const Narrator = memo(function Narrator({ log }: Props): ReactNode {
  const first = Math.max(0, log.length - SPOKEN_LINES);
  return (
    <Unseen aria-live="polite">
      {log.slice(first).map((phrase, index) => (
        <SpokenLine key={first + index} phrase={phrase} />
      ))}
    </Unseen>
  );
});

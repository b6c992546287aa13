import { memo, type ReactNode } from 'react';
import { phraseParts } from '../../../../kinds/table/phrase.ts';
import type { Phrase } from '../../../../kinds/table/view.ts';
import { useLanguage } from '../../../text/language.tsx';
import { useCast, useTableActions } from './context.ts';
import styles from './Log.module.css';
import { useReading } from './use-reading.ts';

function CardName({ face, text }: { face: string; text: string }): ReactNode {
  const { inspect } = useTableActions();
  const reading = useReading({ face }, () => inspect({ face }));
  return (
    // biome-ignore lint/a11y/useSemanticElements: a real button cannot wrap with its sentence, and strands the full stop.
    <span role="button" className={styles.cardName} tabIndex={-1} {...reading}>
      {text}
    </span>
  );
}

/** A phrase of the game's, with players in their colours and cards that can be read. */
export const Words = memo(function Words({ phrase }: { phrase: Phrase }): ReactNode {
  const cast = useCast();
  return phraseParts(phrase, cast, useLanguage()).map(({ text, seat, face }, index) => {
    const key = `${index}:${text}`;
    if (face !== undefined) return <CardName key={key} face={face} text={text} />;
    if (seat === undefined) return text;
    return (
      <bdi key={key} className={styles.player} style={{ color: cast.players[seat].color }}>
        {text}
      </bdi>
    );
  });
});

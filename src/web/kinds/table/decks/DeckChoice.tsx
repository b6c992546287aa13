import type { ReactNode } from 'react';
import { useText } from '../../../text/language.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import styles from './DeckChoice.module.css';
import { DeckSelect } from './DeckSelect.tsx';
import { Legality } from './Legality.tsx';
import type { Decks } from './use-decks.ts';

function OwnVerdict({ decks }: { decks: Decks }): ReactNode {
  const t = useText('decks');
  const { verdict } = decks;
  return (
    <>
      <Legality verdict={verdict} />
      {Boolean(verdict.problems?.length) && (
        <p className={styles.hint}>{t('standIn', { name: decks.starters[0].name })}</p>
      )}
    </>
  );
}

interface Props {
  readonly decks: Decks;
  readonly className?: string;
  /** The way into the builder. */
  readonly children: ReactNode;
}

/** Which deck this player brings, and whether they may. */
export function DeckChoice({ decks, className, children }: Props): ReactNode {
  const t = useText('decks');
  const { id, hint } = decks.chosen;
  return (
    <Panel title={t('yourDeck')} className={className}>
      <div className={styles.row}>
        <DeckSelect decks={decks} />
        {children}
      </div>
      {typeof id === 'number' ? <OwnVerdict decks={decks} /> : hint && <p className={styles.hint}>{hint}</p>}
    </Panel>
  );
}

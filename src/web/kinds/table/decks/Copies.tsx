import type { ReactNode } from 'react';
import type { Deck } from '../../../../kinds/table/contract.ts';
import type { Faces } from '../../../../kinds/table/decks/card-names.ts';
import { useText } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import styles from './Copies.module.css';
import { copiesOf } from './cards.ts';

/** The deck in the builder, as both of its sides see it. */
export interface Editing {
  readonly faces: Faces;
  readonly deck: Deck;
  /** The keys of the cards that a problem names. */
  readonly faulty: ReadonlySet<string | undefined>;
  setCopies(key: string, copies: number): void;
  /** Shows a card large. */
  read(key: string): void;
}

interface Props {
  readonly editing: Editing;
  readonly card: string;
  readonly name: string;
}

/** How many of a card the deck has, between the buttons that change that. */
export function Copies({ editing: { deck, faulty, setCopies }, card, name }: Props): ReactNode {
  const t = useText('decks');
  const copies = copiesOf(deck, card);
  return (
    <span className={classes(styles.copies, copies > 0 && styles.held, faulty.has(card) && styles.faulty)}>
      <button
        type="button"
        aria-label={t('remove', { name })}
        // Not `disabled`, which would drop the keyboard's focus along with the last copy.
        aria-disabled={copies === 0}
        onClick={() => copies > 0 && setCopies(card, copies - 1)}
      >
        −
      </button>
      <b>{copies}</b>
      <button type="button" aria-label={t('add', { name })} onClick={() => setCopies(card, copies + 1)}>
        +
      </button>
    </span>
  );
}

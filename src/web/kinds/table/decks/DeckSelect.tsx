import type { ReactNode } from 'react';
import { useText } from '../../../text/language.tsx';
import type { Decks, ListedDeck } from './use-decks.ts';

/** Chooses the deck to play with, which is also the one that the builder shows. */
export function DeckSelect({ decks }: { decks: Decks }): ReactNode {
  const t = useText('decks');
  const group = (label: string, listed: readonly ListedDeck[]): ReactNode =>
    listed.length > 0 && (
      <optgroup label={label}>
        {listed.map(({ id, name }) => (
          <option key={id} value={JSON.stringify(id)}>
            {name.trim() || t('unnamed')}
          </option>
        ))}
      </optgroup>
    );
  return (
    <select
      aria-label={t('deck')}
      value={JSON.stringify(decks.chosen.id)}
      onChange={({ target }) =>
        decks.change((savedDecks) => ({ ...savedDecks, chosen: JSON.parse(target.value) }))
      }
    >
      {group(t('own'), decks.own)}
      {group(t('starters'), decks.starters)}
    </select>
  );
}

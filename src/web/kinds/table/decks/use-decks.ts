import { useEffect, useReducer, useState } from 'react';
import type { Deck } from '../../../../kinds/table/contract.ts';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import { useTranslate } from '../../../text/language.tsx';
import { type DeckId, readSavedDecks, type SavedDecks, writeSavedDecks } from './saved-decks.ts';
import { type DeckCheck, useDeckCheck } from './use-deck-check.ts';

/** A starter or one of the player's own. */
export interface ListedDeck {
  readonly id: DeckId;
  readonly name: string;
  readonly hint?: string;
  readonly cards: Deck;
}

export interface Decks {
  readonly game: TableInfo;
  readonly starters: readonly ListedDeck[];
  readonly own: readonly ListedDeck[];
  readonly chosen: ListedDeck;
  /** On the chosen deck. */
  readonly verdict: DeckCheck;
  /** The browser refused to store the last change. */
  readonly unsaved: boolean;
  change(how: (savedDecks: SavedDecks) => SavedDecks): void;
}

/**
 * The decks that this player can bring to a game that is played with them. Every change is saved at once. Until they
 * choose one, seats get the starters in turn.
 */
export function useDecks(game: TableInfo, seat: number = 0): Decks {
  const say = useTranslate();
  const [savedDecks, reread] = useReducer(() => readSavedDecks(game.id), game.id, readSavedDecks);
  const [unsaved, setUnsaved] = useState(false);
  useEffect(() => {
    addEventListener('storage', reread);
    return () => removeEventListener('storage', reread);
  }, []);

  const starters = (game.decks?.starters ?? []).map(({ id, title, hint, deck }) => {
    return { id, name: say(title), hint: hint && say(hint), cards: deck };
  });

  function change(how: (savedDecks: SavedDecks) => SavedDecks): void {
    // From what is stored now, so that a deck built in another tab is never written over.
    setUnsaved(!writeSavedDecks(game.id, how(readSavedDecks(game.id))));
    reread();
  }

  const { own } = savedDecks;
  const usual = starters[seat % starters.length];
  const chosen: ListedDeck = [...starters, ...own].find(({ id }) => id === savedDecks.chosen) ?? usual;
  const verdict = useDeckCheck(game.id, typeof chosen.id === 'string' ? 'starter' : chosen.cards);
  return { game, starters, own, chosen, verdict, unsaved, change };
}

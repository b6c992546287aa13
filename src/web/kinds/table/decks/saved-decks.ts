// The decks that a player has built for one game, and the one that they play with, as the browser keeps them.
import { saved } from '../../../../client/storage.ts';
import type { Deck } from '../../../../kinds/table/contract.ts';

export type OwnDeck = { readonly id: number; readonly name: string; readonly cards: Deck };

/** One of the player's own decks by its number, or a starter by its id. */
export type DeckId = number | string;

export type SavedDecks = { readonly own: readonly OwnDeck[]; readonly chosen?: DeckId };

/** Any list that is typed fits. A longer one came from a file, and would crowd out what else is stored. */
const LONGEST_DRAFT = 20_000;

function soundCards(cards: unknown): Deck {
  const entries = Object.entries<number>(Object(cards));
  return Object.fromEntries(entries.filter(([, count]) => Number.isInteger(count) && count > 0));
}

/** Keeps cards that the game no longer has, so that the builder can say what became of them. */
export function readSavedDecks(game: string): SavedDecks {
  const { own, chosen } = Object(saved.read(`decks:${game}`));
  const decks = (Array.isArray(own) ? own : []).filter((deck) => Number.isInteger(deck?.id));
  return {
    own: decks.map(({ id, name, cards }) => ({ id, name: String(name ?? ''), cards: soundCards(cards) })),
    chosen: typeof chosen === 'number' || typeof chosen === 'string' ? chosen : undefined,
  };
}

/** Says whether it will outlast the page. */
export function writeSavedDecks(game: string, { own, chosen }: SavedDecks): boolean {
  return saved.write(`decks:${game}`, { format: 1, own: [...own], chosen: chosen ?? null });
}

/** The list that was left in the import dialog, which a starting match can close. */
export function readDraft(game: string): string {
  const draft = saved.read(`deck-draft:${game}`);
  return typeof draft === 'string' ? draft : '';
}

export function writeDraft(game: string, list: string): void {
  saved.write(`deck-draft:${game}`, list && list.length <= LONGEST_DRAFT ? list : undefined);
}

/** Adds a deck, and chooses it. A name that is taken gets a number. */
export function withNewDeck({ own }: SavedDecks, wanted: string, cards: Deck): SavedDecks {
  const id = Math.max(0, ...own.map((deck) => deck.id)) + 1;
  const taken = new Set(own.map((deck) => deck.name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return { own: [...own, { id, name, cards }], chosen: id };
}

export function withChange(savedDecks: SavedDecks, id: number, change: Partial<OwnDeck>): SavedDecks {
  return {
    ...savedDecks,
    own: savedDecks.own.map((deck) => (deck.id === id ? { ...deck, ...change } : deck)),
  };
}

export function withoutDeck(savedDecks: SavedDecks, id: number): SavedDecks {
  const own = savedDecks.own.filter((deck) => deck.id !== id);
  return { own, chosen: savedDecks.chosen === id ? own.at(-1)?.id : savedDecks.chosen };
}

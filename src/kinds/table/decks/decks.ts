// Whether a deck is legal in a game. deck-list.ts reads and writes the lists.
import { translate } from '../../../engine/text.ts';
import type { Deck, DeckProblem, TableGame } from '../contract.ts';
import type { TableInfo } from '../view.ts';
import { type DeckReading, MOST_CARDS, readDeck, withRuling } from './deck-list.ts';
import { deckMessage } from './deck-words.ts';

/** Everything wrong with a deck that came from outside: first its shape, then by the game's own check. */
export function checkDeck(game: TableGame, deck: unknown): DeckProblem[] {
  if (typeof deck !== 'object' || deck === null || Array.isArray(deck))
    return [{ message: deckMessage('json') }];
  const faces = game.cards ?? {};
  const tooMany = [{ message: deckMessage('tooMany', { most: MOST_CARDS }) }];
  const entries = Object.entries(deck);
  if (entries.length > MOST_CARDS) return tooMany;
  const problems = entries.flatMap(([card, count]): DeckProblem[] => {
    if (!Object.hasOwn(faces, card)) return [{ message: deckMessage('unknown', { name: card }) }];
    const { name, token } = faces[card];
    if (token) return [{ card, message: deckMessage('token', { name }) }];
    if (Number.isInteger(count) && count >= 0 && count <= MOST_CARDS) return [];
    return [{ card, message: deckMessage('count', { name, most: MOST_CARDS }) }];
  });
  if (problems.length > 0) return problems;
  if (entries.reduce((total, [, count]) => total + count, 0) > MOST_CARDS) return tooMany;
  const held: Deck = Object.fromEntries(entries.filter(([, count]) => count > 0));
  return game.decks?.check?.(held) ?? [];
}

/** Reads a list and checks its deck. */
export function importDeck(game: TableGame, list: string | Uint8Array): DeckReading {
  const reading = readDeck(list, game.cards ?? {});
  return withRuling(reading, checkDeck(game, reading.deck));
}

/** A game's starter decks, read. It throws if one is not legal. */
export function starterDecks(game: TableGame): NonNullable<TableInfo['decks']>['starters'] {
  return (game.decks?.starters ?? []).map(({ id, title, hint, list }) => {
    const { deck, problems } = importDeck(game, list);
    if (problems.length === 0) return { id, title, hint, deck };
    const reasons = problems.map(
      ({ line, message }) => `${line ? `Line ${line}: ` : ''}${translate(message, 'en')}`,
    );
    throw new RangeError(`The starter deck "${id}" is not legal. ${reasons.join(' ')}`);
  });
}

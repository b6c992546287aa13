import type { Text } from '../../engine/text.ts';
import type { GameInfo } from '../../room/protocol.ts';
import { familyTitle } from '../text/catalog.ts';

export function familyOf(game: GameInfo): string {
  return game.family || 'other';
}

/** Drops the differences that a person searching does not mean: case, accents, hyphens, width, and which kana. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[-*'’・]/g, '')
    .replace(/[ァ-ヶ]/g, (katakana) => String.fromCharCode(katakana.charCodeAt(0) - 0x60))
    .toLowerCase();
}

function wordsOf(...texts: Text[]): string {
  return fold(texts.flatMap((text) => (typeof text === 'string' ? text : Object.values(text))).join(' '));
}

/** The games that have every word of a query, in any language: first by title, then by keyword, then by hint. */
export function searchGames(games: readonly GameInfo[], query: string): GameInfo[] {
  const wanted = fold(query).split(/\s+/);
  const having = (textsOf: (game: GameInfo) => Text[]): GameInfo[] =>
    games.filter((game) => {
      const words = wordsOf(game.title, ...textsOf(game));
      return wanted.every((word) => words.includes(word));
    });
  // People also run a name's words together.
  const aliases = ({ keywords = [] }: GameInfo): string[] =>
    keywords.flatMap((keyword) => [keyword, keyword.replaceAll(' ', '')]);
  return [
    ...new Set([
      ...having((game) => [game.id]),
      ...having(aliases),
      ...having((game) => [...aliases(game), game.hint ?? '', familyTitle(familyOf(game))]),
    ]),
  ];
}

/** Who is going to play. What is left out may be anything. */
export interface Company {
  readonly players?: number;
  readonly sides?: 'together' | 'against';
}

export function suits({ seats: [fewest, most], can }: GameInfo, { players, sides }: Company): boolean {
  if (players !== undefined && (players < fewest || players > most)) return false;
  return !sides || (most > 1 && can.includes('together') === (sides === 'together'));
}

/** The games with these ids, in the order of the ids. An id that no game has is passed over. */
export function withIds(games: readonly GameInfo[], ids: readonly string[]): GameInfo[] {
  return ids.flatMap((id) => games.filter((game) => game.id === id));
}

/** All the games, with those that are named at the front. */
export function putFirst(games: readonly GameInfo[], ids: readonly string[]): GameInfo[] {
  return [...new Set([...withIds(games, ids), ...games])];
}

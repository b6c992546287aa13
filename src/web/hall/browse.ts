import type { Text } from '../../engine/text.ts';
import type { GameInfo } from '../../room/protocol.ts';
import { familyTitle } from '../text/catalog.ts';

export function familyOf(game: GameInfo): string {
  return game.family || 'other';
}

/** Drops the differences that a person searching does not mean: case, accents, width, and which kana. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ァ-ヶ]/g, (katakana) => String.fromCharCode(katakana.charCodeAt(0) - 0x60))
    .toLowerCase();
}

function wordsOf(...texts: Text[]): string {
  return fold(texts.flatMap((text) => (typeof text === 'string' ? text : Object.values(text))).join(' '));
}

/** The games that have every word of a query, in any language. Those with them in the title come first. */
export function searchGames(games: readonly GameInfo[], query: string): GameInfo[] {
  const wanted = fold(query).split(/\s+/);
  const found = (...texts: Text[]): boolean => wanted.every((word) => wordsOf(...texts).includes(word));
  const named = games.filter((game) => found(game.id, game.title));
  const described = games.filter((game) => found(game.title, game.hint ?? '', familyTitle(familyOf(game))));
  return [...new Set([...named, ...described])];
}

// Many lists have parts beside the deck itself, such as a sideboard, whose cards are not played.
import { plainName } from './decks/card-names.ts';

/** Where a list puts a card: in the deck, or aside. */
export type DeckPart = 'main' | 'aside';

export const MAIN_HEADINGS =
  'deck decklist main maindeck mainboard mazo mazoprincipal principal デッキ メイン メインデッキ'.split(' ');
const ASIDE_HEADINGS = [
  ...'sideboard side sidedeck sb maybeboard maybe considering reserve reserves wishlist'.split(' '),
  ...'banquillo reserva mazolateral サイドボード サイド サイドデッキ 予備 候補'.split(' '),
];
/** What may stand beside a heading's word: a count such as "(3 cards)", and a rule or a comment's sign. */
const AROUND_HEADING = /\d+\s*(?:cards?|cartas?|枚)?|[\p{S}\s]/giu;

const PARTS = new Map<string, DeckPart>([
  ...MAIN_HEADINGS.map((word) => [plainName(word), 'main'] as const),
  ...ASIDE_HEADINGS.map((word) => [plainName(word), 'aside'] as const),
]);

/** The part that a heading, a label, a cell or a JSON key names, if it names one. */
export function partNamed(text: string): DeckPart | undefined {
  return PARTS.get(plainName(text.normalize('NFKC').replace(AROUND_HEADING, '')));
}

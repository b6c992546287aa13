// Counting, grouping and finding a game's cards, from nothing but what is printed on them.

import { translate } from '../../../../engine/text.ts';
import type { CardFace, Deck } from '../../../../kinds/table/contract.ts';
import { type Faces, plainName, spellings } from '../../../../kinds/table/decks/card-names.ts';

export function copiesOf(deck: Deck, key: string): number {
  return Object.hasOwn(deck, key) ? deck[key] : 0;
}

export function withCopies(deck: Deck, key: string, copies: number): Deck {
  return Object.fromEntries(Object.entries({ ...deck, [key]: copies }).filter(([, count]) => count > 0));
}

export function sizeOf(deck: Deck): number {
  return Object.values(deck).reduce((total, count) => total + count, 0);
}

/** The ways to sort a catalogue. Each gives a card's value, or '' when it has none. */
const FACETS = {
  // In English, so that a filter outlasts a change of language.
  type: (face: CardFace): string => translate(face.type ?? '', 'en'),
  symbol: (face: CardFace): string => face.symbol ?? '',
  /** The figure at the top left, which in most games is the cost. */
  figure: (face: CardFace): string => String(face.corners?.topLeft?.value ?? ''),
};

export type Facet = keyof typeof FACETS;

/** What the catalogue is narrowed to. A missing or empty value lets every card through. */
export type Filter = { readonly [Name in Facet | 'words']?: string };

/** The keys of the cards that a deck can have and that pass a filter. A name is found in any language. */
export function findCards(faces: Faces, filter: Filter, language: string): string[] {
  const words = (filter.words ?? '').split(/\s+/).map(plainName);
  const facets = Object.keys(FACETS) as Facet[];
  return Object.keys(faces).filter((key) => {
    const face = faces[key];
    if (face.token || facets.some((facet) => filter[facet] && FACETS[facet](face) !== filter[facet]))
      return false;
    const printed = [
      ...spellings(face.name),
      translate(face.type ?? '', language),
      translate(face.text ?? '', language),
    ];
    const plain = printed.map(plainName);
    return words.every((word) => plain.some((text) => text.includes(word)));
  });
}

/** Cards by their value in a facet: figures in rising order, anything else in the catalogue's. */
export function groupCards(faces: Faces, keys: readonly string[], facet: Facet): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const key of keys) {
    const value = FACETS[facet](faces[key]);
    groups.set(value, [...(groups.get(value) ?? []), key]);
  }
  if (facet !== 'figure') return [...groups];
  return [...groups].sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }));
}

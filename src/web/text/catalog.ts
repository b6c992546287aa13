// Finds the files in catalogs/, one a language, and loads them a part at a time.
import type { Text } from '../../engine/text.ts';
import { type admin, type families, first, type rest } from './catalogs/en.ts';
import type { Sentence } from './sentence.ts';

type SameKeys<English> = { readonly [A in keyof English]: Readonly<Record<keyof English[A], Sentence>> };

export type FamilyWords = Readonly<Record<keyof typeof families, string>>;
export type FirstWords = SameKeys<typeof first>;
export type RestWords = SameKeys<typeof rest>;
export type AdminWords = Readonly<Record<keyof typeof admin, Sentence>>;
type Catalog = FirstWords & RestWords;
/** A group of sentences, such as the lobby's. */
export type CatalogArea = keyof Catalog;
export type TextKey<A extends CatalogArea> = A extends CatalogArea ? keyof Catalog[A] & string : never;

/** As much of one language's catalog as has been loaded. */
export interface LoadedWords {
  readonly language: string;
  readonly whole: boolean;
  readonly areas: FirstWords & Partial<RestWords>;
}

// Each query makes a module of its own from a file, in which a build keeps only the one export.
const NAMES = import.meta.glob<string>('./catalogs/*.ts', { query: '?name', import: 'name', eager: true });
const FAMILIES = import.meta.glob<FamilyWords>('./catalogs/*.ts', {
  query: '?families',
  import: 'families',
  eager: true,
});
const FIRST = import.meta.glob<FirstWords>(['./catalogs/*.ts', '!**/en.ts'], {
  query: '?first',
  import: 'first',
});
const REST = import.meta.glob<RestWords>('./catalogs/*.ts', { query: '?rest', import: 'rest' });

/** These come with the page, so that there are words even if no others arrive. */
export const ENGLISH: LoadedWords = { language: 'en', whole: false, areas: first };

/** What each language calls itself, by its tag. */
export const LANGUAGE_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES).map(([file, name]) => [tagOf(file), name]),
);

function tagOf(file: string): string {
  return file.slice('./catalogs/'.length, -'.ts'.length);
}

/** What a family of games is called in every language. */
export function familyTitle(family: string): Text {
  const known = Object.entries(FAMILIES).filter(([, words]) => Object.hasOwn(words, family));
  if (known.length === 0) return family;
  return Object.fromEntries(known.map(([file, words]) => [tagOf(file), words[family as keyof FamilyWords]]));
}

/** A language's words for the home page, or with `whole` for every page. */
export async function loadWords(language: string, whole: boolean): Promise<LoadedWords> {
  const file = `./catalogs/${language}.ts`;
  const [start, more] = await Promise.all([FIRST[file]?.() ?? first, whole ? REST[file]() : {}]);
  return { language, whole, areas: { ...start, ...more } };
}

/** The first of some language tags, such as `'es-MX'`, that the site speaks; else English. */
export function pickLanguage(wanted: readonly unknown[]): string {
  const tags = wanted.flatMap((tag) => [String(tag), String(tag).toLowerCase().split('-')[0]]);
  return tags.find((tag) => LANGUAGE_NAMES.has(tag)) ?? 'en';
}

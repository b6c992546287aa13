import { LANGUAGES, type Language, type Translated } from '../../engine/text.ts';

/** One area's words. Write `{ ... } satisfies TextTable`, and a missing language fails the type check. */
export type TextTable = Readonly<Record<string, Translated>>;

/** Values for the `{name}` gaps in a sentence. */
export type TextParams = Readonly<Record<string, string | number>>;

export function fill(sentence: string, params: TextParams = {}): string {
  return sentence.replace(/\{(\w+)\}/g, (gap, name: string) => String(params[name] ?? gap));
}

/** The first of some language tags, such as `'es-MX'`, that the site speaks; else English. */
export function pickLanguage(wanted: readonly unknown[]): Language {
  for (const tag of wanted) {
    const language = LANGUAGES.find((known) => known === String(tag).toLowerCase().split('-')[0]);
    if (language) return language;
  }
  return 'en';
}

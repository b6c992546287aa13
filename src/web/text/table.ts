import { LANGUAGES, type Language, type Translated } from '../../engine/text.ts';

/** One area's words. Write `{ ... } satisfies TextTable`, and a missing language fails the type check. */
export type TextTable = Readonly<Record<string, Translated>>;

/** Values for the `{name}` gaps in a sentence. */
export type TextParams = Readonly<Record<string, string | number>>;

/** The blocks of Unicode that are written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** As `<bdi>` does, keeps a name and the sentence around it from reordering each other. */
function isolated(value: string): string {
  return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

export function fill(sentence: string, params: TextParams = {}): string {
  return sentence.replace(/\{(\w+)\}/g, (gap, name: string) => isolated(String(params[name] ?? gap)));
}

/** The first of some language tags, such as `'es-MX'`, that the site speaks; else English. */
export function pickLanguage(wanted: readonly unknown[]): Language {
  for (const tag of wanted) {
    const language = LANGUAGES.find((known) => known === String(tag).toLowerCase().split('-')[0]);
    if (language) return language;
  }
  return 'en';
}

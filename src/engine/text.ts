/** Words for a player: one string, or one per language code, such as `{ en: 'Go', es: 'Ya' }`. */
export type Text = string | { readonly [language: string]: string };

/** The codes of the languages that the site speaks. */
export const LANGUAGES = ['en', 'es', 'ja'] as const;

/** A language that the site and every built-in game speak. */
export type Language = (typeof LANGUAGES)[number];

/** Text in all of the site's languages, so that a missing one fails the type check. */
export type Translated = Readonly<Record<Language, string>>;

/** The words in a language, else in English, else in whichever language comes first. */
export function translate(text: Text, language: string): string {
  if (typeof text === 'string') return text;
  return text[language] ?? text.en ?? Object.values(text)[0] ?? '';
}

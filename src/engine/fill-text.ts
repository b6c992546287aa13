import { LANGUAGES, type Text, type Translated, translate } from './text.ts';

/** A text with its `{slots}` filled, in each language. */
export function fillText(text: Translated, values: Record<string, Text | number>): Translated {
  const filled = LANGUAGES.map((language) => [
    language,
    text[language].replace(/\{(\w+)\}/g, (_, slot: string) => {
      const value = values[slot];
      return typeof value === 'number' ? String(value) : translate(value, language);
    }),
  ]);
  return Object.fromEntries(filled);
}

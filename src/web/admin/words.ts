// The admin page's words come with its own script, so that no player loads them.
import { useCallback } from 'react';
import type { AdminWords } from '../text/catalog.ts';
import { useLanguage } from '../text/language.tsx';
import { fill, type TextParams } from '../text/sentence.ts';

const WORDS = import.meta.glob<AdminWords>('../text/catalogs/*.ts', {
  query: '?admin',
  import: 'admin',
  eager: true,
});

export type AdminText = (key: keyof AdminWords, params?: TextParams) => string;

export function useAdminText(): AdminText {
  const language = useLanguage();
  return useCallback(
    (key, params) => fill(WORDS[`../text/catalogs/${language}.ts`][key], language, params),
    [language],
  );
}

/** Writes a moment in the reader's own time zone. */
export function useWhen(): (time: number) => string {
  const format = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  return (time) => format.format(time);
}

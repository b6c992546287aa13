import { createContext, type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { saved } from '../../client/storage.ts';
import { type Language, type Text, type Translated, translate } from '../../engine/text.ts';
import { fill, pickLanguage, type TextParams } from './table.ts';

const KEY = 'language';

const Current = createContext<Language>('en');
const Choose = createContext<(language: Language) => void>(() => {});

export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const [language, setLanguage] = useState(() => pickLanguage([saved.read(KEY), ...navigator.languages]));
  const choose = useCallback((chosen: Language) => {
    saved.write(KEY, chosen);
    setLanguage(chosen);
  }, []);

  useEffect(() => {
    document.documentElement.lang = language;
    // It is 400 kB, so nobody else fetches it. Should it fail, the system's font stands in.
    if (language === 'ja') import('@fontsource/dotgothic16/japanese-400.css').catch(() => {});
  }, [language]);

  return (
    <Current value={language}>
      <Choose value={choose}>{children}</Choose>
    </Current>
  );
}

export function useLanguage(): Language {
  return use(Current);
}

export function useChooseLanguage(): (language: Language) => void {
  return use(Choose);
}

/** Words from one area's table: `const t = useText(HOME_TEXT)`, then `t('wins', { name })`. */
export function useText<Key extends string>(
  table: Readonly<Record<Key, Translated>>,
): (key: Key, params?: TextParams) => string {
  const language = useLanguage();
  return useCallback((key, params) => fill(table[key][language], params), [table, language]);
}

/** Puts a game's own `Text`, such as its title, into the player's language. */
export function useTranslate(): (text: Text) => string {
  const language = useLanguage();
  return useCallback((text) => translate(text, language), [language]);
}

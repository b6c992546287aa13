import { createContext, type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { saved } from '../../client/storage.ts';
import { type Language, type Text, type Translated, translate } from '../../engine/text.ts';
import { fill, pickLanguage, type TextParams } from './table.ts';

const KEY = 'language';
/** Each completes the home page's tables, which speak English until then, and for good if it fails. */
const LOAD_WORDS: Readonly<Record<Language, () => Promise<unknown>>> = {
  en: async () => {},
  es: () => import('./spoken/es.ts'),
  ja: () => import('./spoken/ja.ts'),
};

type Choice = readonly [chosen: Language, choose: (language: Language) => void];

const Current = createContext<Language>('en');
const Choose = createContext<Choice>(['en', () => {}]);

/** The language that the player last chose, else their browser's. */
export function readLanguage(): Language {
  return pickLanguage([saved.read(KEY), ...navigator.languages]);
}

/** Shows nothing until it has the player's words, and on a switch keeps the old ones until the new have come. */
export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const [chosen, setChosen] = useState(readLanguage);
  const [language, setLanguage] = useState<Language | undefined>(chosen === 'en' ? chosen : undefined);

  function choose(next: Language): void {
    saved.write(KEY, next);
    setChosen(next);
  }

  useEffect(() => {
    let wanted = true;
    const speak = (): void => {
      if (!wanted) return;
      document.documentElement.lang = chosen;
      setLanguage(chosen);
    };
    LOAD_WORDS[chosen]().then(speak, speak);
    // It is 400 kB, so nobody else fetches it. Should it fail, the system's font stands in.
    if (chosen === 'ja') import('@fontsource/dotgothic16/japanese-400.css').catch(() => {});
    return () => {
      wanted = false;
    };
  }, [chosen]);

  if (!language) return null;
  return (
    <Current value={language}>
      <Choose value={[chosen, choose]}>{children}</Choose>
    </Current>
  );
}

export function useLanguage(): Language {
  return use(Current);
}

export function useLanguageChoice(): Choice {
  return use(Choose);
}

/** Words from one area's table: `const t = useText(HOME_TEXT)`, then `t('wins', { name })`. */
export function useText<Key extends string>(
  table: Readonly<Record<Key, Translated>>,
): (key: Key, params?: TextParams) => string {
  const language = useLanguage();
  return useCallback((key, params) => fill(translate(table[key], language), params), [table, language]);
}

/** Puts a game's own `Text`, such as its title, into the player's language. */
export function useTranslate(): (text: Text) => string {
  const language = useLanguage();
  return useCallback((text) => translate(text, language), [language]);
}

import { createContext, type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { saved } from '../../client/storage.ts';
import { type Text, translate } from '../../engine/text.ts';
import {
  type CatalogArea,
  ENGLISH,
  type LoadedWords,
  loadWords,
  pickLanguage,
  type TextKey,
} from './catalog.ts';
import { fill, type Sentence, type TextParams } from './sentence.ts';

const KEY = 'language';

type LanguageChoice = readonly [chosen: string, choose: (language: string) => void];
type Sentences = Readonly<Record<string, Sentence>>;
/** Gives a sentence of an area by its key. */
export type TextOf<A extends CatalogArea> = (key: TextKey<A>, params?: TextParams) => string;

/** The words in use. Those that the home page does without are fetched when first wanted. */
class CurrentWords {
  words: LoadedWords;
  loading?: Promise<void>;

  constructor(words: LoadedWords) {
    this.words = words;
  }

  loadRest(): Promise<void> {
    this.loading ??= loadWords(this.words.language, true).then((words) => {
      this.words = words;
    });
    return this.loading;
  }
}

const Current = createContext(new CurrentWords(ENGLISH));
const Choose = createContext<LanguageChoice>(['en', () => {}]);

/** The language that the player last chose, else their browser's. */
export function readLanguage(): string {
  return pickLanguage([saved.read(KEY), ...navigator.languages]);
}

/** Shows nothing until it has the player's words, and on a switch keeps the old ones until the new have come. */
export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const [chosen, setChosen] = useState(readLanguage);
  const [current, setCurrent] = useState(() => (chosen === 'en' ? new CurrentWords(ENGLISH) : undefined));

  function choose(next: string): void {
    saved.write(KEY, next);
    setChosen(next);
  }

  useEffect(() => {
    if (current) document.documentElement.lang = current.words.language;
    if (current?.words.language === chosen) return;
    let wanted = true;
    loadWords(chosen, Boolean(current?.loading || current?.words.whole)).then(
      (words) => wanted && setCurrent(new CurrentWords(words)),
      () => wanted && setCurrent(current ?? new CurrentWords(ENGLISH)),
    );
    // It is 400 kB, so nobody else fetches it. Should it fail, the system's font stands in.
    if (chosen === 'ja') import('@fontsource/dotgothic16/japanese-400.css').catch(() => {});
    return () => {
      wanted = false;
    };
  }, [chosen, current]);

  if (!current) return null;
  return (
    <Current value={current}>
      <Choose value={[chosen, choose]}>{children}</Choose>
    </Current>
  );
}

export function useLanguage(): string {
  return use(Current).words.language;
}

export function useLanguageChoice(): LanguageChoice {
  return use(Choose);
}

/** Fetches the rest of the words alongside a page's script, so that the page does not wait for one and then the other. */
export function usePrefetchedWords(wanted: boolean): void {
  const current = use(Current);
  useEffect(() => {
    // A failure is shown by the page that needs them.
    if (wanted) current.loadRest().catch(() => {});
  }, [current, wanted]);
}

/** The areas that have come so far. */
export function useLoadedAreas(): LoadedWords['areas'] {
  return use(Current).words.areas;
}

/** Suspends until the area has been loaded. */
function useSentences(area: CatalogArea): Sentences {
  const current = use(Current);
  if (!current.words.areas[area]) use(current.loadRest());
  return current.words.areas[area] as Sentences;
}

/** Words from one area of the catalog, or two: `const t = useText('room')`, then `t('longGone', { name })`. */
export function useText<A extends CatalogArea>(area: A, also: A = area): TextOf<A> {
  const language = useLanguage();
  const own = useSentences(area);
  const other = useSentences(also);
  return useCallback((key, params) => fill(own[key] ?? other[key], language, params), [own, other, language]);
}

/** Puts a game's own `Text`, such as its title, into the player's language, or else into English. */
export function useTranslate(): (text: Text) => string {
  const language = useLanguage();
  return useCallback((text) => translate(text, language), [language]);
}

import { useCallback } from 'react';
import { translate } from '../../engine/text.ts';
import { Refusal } from '../../room/refusal.ts';
import type { TextKey } from './catalog.ts';
import { useLanguage, useLoadedAreas, useText } from './language.tsx';
import { fill, type Sentence } from './sentence.ts';

type CodeWithWords = TextKey<'refusals' | 'pageRefusals' | 'roomRefusals'>;

/** Puts whatever a call to the server threw into the player's words. A room has more codes, and rewords one. */
export function useErrorText(inRoom?: 'roomRefusals'): (error: unknown) => string {
  const t = useText('common');
  const language = useLanguage();
  // Every page but the home page has waited for the whole catalog.
  const areas = useLoadedAreas();
  return useCallback(
    (error) => {
      if (!(error instanceof Refusal)) return t('unreachable');
      if (error.text) return translate(error.text, language);
      const known: Partial<Record<CodeWithWords, Sentence>> = {
        ...areas.refusals,
        ...areas.pageRefusals,
        ...(inRoom && areas[inRoom]),
      };
      // A code with no words fails the type check here, but a newer server may have codes that this page lacks.
      const sentence = Object.hasOwn(known, error.code) && known[error.code];
      return sentence ? fill(sentence, language) : error.message;
    },
    [t, language, areas, inRoom],
  );
}

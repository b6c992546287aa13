import { useCallback } from 'react';
import { translate } from '../../engine/text.ts';
import { Refusal } from '../../room/refusal.ts';
import { useLanguage, useSentences, useText } from './language.tsx';
import { fill } from './sentence.ts';

/** Puts whatever a call to the server threw into the player's words. A room has more codes, in an `area` of their own. */
export function useErrorText(area: 'refusals' | 'roomRefusals' = 'refusals'): (error: unknown) => string {
  const t = useText('common');
  const language = useLanguage();
  const general = useSentences('refusals');
  const more = useSentences(area);
  return useCallback(
    (error) => {
      if (!(error instanceof Refusal)) return t('unreachable');
      if (error.text) return translate(error.text, language);
      const known = { ...general, ...more };
      // A newer server may have codes that this page lacks.
      return Object.hasOwn(known, error.code) ? fill(known[error.code], language) : error.message;
    },
    [t, language, general, more],
  );
}

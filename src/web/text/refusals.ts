import { useCallback } from 'react';
import { translate } from '../../engine/text.ts';
import { Refusal } from '../../room/refusal.ts';
import { COMMON_TEXT } from './common.ts';
import { useLanguage } from './language.tsx';
import { REFUSAL_TEXT } from './refusal-words.ts';
import type { TextTable } from './table.ts';

/** Puts whatever a call to the server threw into the player's words. A room brings `more` of its own. */
export function useErrorText(more?: TextTable): (error: unknown) => string {
  const language = useLanguage();
  return useCallback(
    (error) => {
      if (!(error instanceof Refusal)) return translate(COMMON_TEXT.unreachable, language);
      if (error.text) return translate(error.text, language);
      const known: TextTable = { ...REFUSAL_TEXT, ...more };
      // A newer server may have codes that this page lacks.
      return Object.hasOwn(known, error.code) ? translate(known[error.code], language) : error.message;
    },
    [language, more],
  );
}

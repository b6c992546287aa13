import type { ReactNode } from 'react';
import { LANGUAGES, type Translated } from '../../engine/text.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { useLanguageChoice, useText } from '../text/language.tsx';
import { pickLanguage } from '../text/table.ts';
import styles from './Page.module.css';

const OWN_NAMES: Translated = { en: 'English', es: 'Español', ja: '日本語' };

export function LanguageSwitch(): ReactNode {
  const t = useText(COMMON_TEXT);
  const [language, choose] = useLanguageChoice();
  return (
    <select
      className={styles.language}
      aria-label={t('language')}
      value={language}
      onChange={({ target }) => choose(pickLanguage([target.value]))}
    >
      {LANGUAGES.map((each) => (
        <option key={each} value={each} lang={each}>
          {OWN_NAMES[each]}
        </option>
      ))}
    </select>
  );
}

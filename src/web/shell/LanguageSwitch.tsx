import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '../text/catalog.ts';
import { useLanguageChoice, useText } from '../text/language.tsx';
import styles from './Page.module.css';

export function LanguageSwitch(): ReactNode {
  const t = useText('common');
  const [language, choose] = useLanguageChoice();
  return (
    <select
      className={styles.language}
      aria-label={t('language')}
      value={language}
      onChange={({ target }) => choose(target.value)}
    >
      {[...LANGUAGE_NAMES].map(([each, name]) => (
        <option key={each} value={each} lang={each}>
          {name}
        </option>
      ))}
    </select>
  );
}

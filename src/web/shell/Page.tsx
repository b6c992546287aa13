import type { ReactNode } from 'react';
import { HAS_SERVER } from '../config.ts';
import { HostNotice } from '../house/HostNotice.tsx';
import { useText } from '../text/language.tsx';
import { Icon } from '../ui/Icon.tsx';
import { BackToMatch } from './held-seat.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { Logo } from './Logo.tsx';
import styles from './Page.module.css';

/** The frame of a page that scrolls. A screen that a game fills has none, and only keeps clear of the corner. */
export function Page({ children }: { children: ReactNode }): ReactNode {
  const t = useText('common');
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Logo />
        {HAS_SERVER && (
          <a className={styles.me} href="#/me" aria-label={t('yourPage')} title={t('yourPage')}>
            <Icon name="person" />
          </a>
        )}
        <LanguageSwitch />
      </header>
      <main className={styles.main}>
        <HostNotice />
        <BackToMatch />
        {children}
      </main>
    </div>
  );
}

import type { ReactNode } from 'react';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { Logo } from './Logo.tsx';
import styles from './Page.module.css';

/** The frame of a page that scrolls. A screen that a game fills has none, and only keeps clear of the corner. */
export function Page({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Logo />
        <LanguageSwitch />
      </header>
      <main className={styles.main}>{children}</main>
    </div>
  );
}

import type { ReactNode } from 'react';
import { HOME } from '../routes.ts';
import { useTitle } from '../shell/title.ts';
import { useText } from '../text/language.tsx';
import styles from './Sheet.module.css';

/** A page of records: one column under a heading. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const t = useText('common');
  useTitle(title);
  return (
    <div className={styles.sheet}>
      <a className={styles.back} href={HOME}>
        {t('backHome')}
      </a>
      <h1>{title}</h1>
      {children}
    </div>
  );
}

import type { ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';
import styles from './Sheet.module.css';

const PAGE_ROWS = 25;

/** The page that an address asks for, from 1. */
export function pageNumber(query: URLSearchParams): number {
  return Number(/^[1-9]\d{0,5}$/.exec(query.get('page') ?? '') ?? 1);
}

export function rowsOfPage(number: number): { offset: number; limit: number } {
  return { offset: (number - 1) * PAGE_ROWS, limit: PAGE_ROWS };
}

interface PagerProps {
  readonly page: { readonly total: number; readonly me?: { readonly rank: number } };
  readonly number: number;
  readonly hrefOf: (number: number) => string;
}

export function Pager({ page: { total, me }, number, hrefOf }: PagerProps): ReactNode {
  const t = useText('daily', 'today');
  const pages = Math.max(1, Math.ceil(total / PAGE_ROWS));
  const mine = me && Math.ceil(me.rank / PAGE_ROWS);
  if (pages === 1 && number === 1) return null;
  return (
    <nav className={styles.row} aria-label={t('pages')}>
      <span className={styles.note}>{t('pageOf', { number, pages })}</span>
      {mine && mine !== number && <a href={hrefOf(mine)}>{t('myPage')}</a>}
      <span className={styles.last} />
      {number > 1 && (
        <LinkButton small href={hrefOf(Math.min(number - 1, pages))}>
          {t('previous')}
        </LinkButton>
      )}
      {number < pages && (
        <LinkButton small href={hrefOf(number + 1)}>
          {t('next')}
        </LinkButton>
      )}
    </nav>
  );
}

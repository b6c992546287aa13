import type { ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import styles from './Ratings.module.css';

interface Props {
  readonly rating: number;
  readonly provisional?: boolean;
  /** What a match did to it. */
  readonly change?: number;
}

export function RatingFigure({ rating, provisional, change }: Props): ReactNode {
  const t = useText('ratings');
  return (
    <>
      {rating}
      {provisional && (
        <span
          className={styles.provisional}
          role="img"
          aria-label={t('provisional')}
          title={t('provisional')}
        >
          ?
        </span>
      )}
      {change !== undefined && (
        <span
          className={change < 0 ? styles.down : styles.up}
        >{` ${change < 0 ? '−' : '+'}${Math.abs(change)}`}</span>
      )}
    </>
  );
}

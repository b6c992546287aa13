import type { ReactNode } from 'react';
import type { Streak } from '../../api/answers.ts';
import { useText } from '../text/language.tsx';
import styles from './Today.module.css';

function clockText(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, '0')).join(':');
}

/** The time that is left of today's challenge, and the player's streak. */
export function DayClock({ seconds, streak }: { seconds: number; streak?: Streak }): ReactNode {
  const t = useText('today');
  return (
    <p className={styles.clock}>
      <span>
        {t('endsIn')} <strong>{clockText(seconds)}</strong>
      </span>
      {streak && streak.current > 0 && (
        <span>
          {t('streak')} <strong>{streak.current}</strong> {streak.playedToday ? '✓' : t('keepStreak')}
        </span>
      )}
    </p>
  );
}

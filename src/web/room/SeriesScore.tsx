import type { ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import type { Membership } from './membership.ts';
import styles from './Results.module.css';

/** So many of a series' leaders are named, besides the player. More would crowd out the figures. */
const LEADERS = 3;

/** How a series stands, while one is on. The host can end it here. */
export function SeriesScore({ membership }: { membership: Membership }): ReactNode {
  const t = useText('room');
  const { room, me, isHost, online, send } = membership;
  if (!room.series) return null;
  const leaders = room.members
    .filter((member) => member.seriesWins > 0)
    .sort((a, b) => b.seriesWins - a.seriesWins)
    .filter(({ id }, rank) => rank < LEADERS || id === me.id);
  return (
    <p className={styles.series}>
      {t('firstTo', { wins: room.settings.wins })}
      {leaders.map(({ id, name, seriesWins }) => (
        <strong key={id}>
          <bdi>{name}</bdi> ★{seriesWins}
        </strong>
      ))}
      {isHost && (
        <SureButton small risky disabled={!online} onConfirm={() => send({ type: 'endSeries' })}>
          {t('endSeries')}
        </SureButton>
      )}
    </p>
  );
}

import type { ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import type { Membership } from './membership.ts';
import styles from './Room.module.css';

/** Offers to go on without each player whom the match has long been waiting for. */
export function Absentees({ membership: { room, online, send } }: { membership: Membership }): ReactNode {
  const t = useText('room');
  return room.members
    .filter(({ overdue }) => overdue)
    .map(({ id, name }) => (
      <p key={id} className={styles.offer}>
        {t('longGone', { name })}
        <SureButton
          small
          risky
          disabled={!online}
          onConfirm={() => send({ type: 'goOnWithout', member: id })}
        >
          {t('goOn')}
        </SureButton>
      </p>
    ));
}

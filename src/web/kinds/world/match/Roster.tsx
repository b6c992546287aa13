import type { ReactNode } from 'react';
import type { WorldMirror } from '../../../../kinds/world/match/mirror.ts';
import type { MemberView } from '../../../../room/protocol.ts';
import { TeamSign } from '../../../room/TeamSign.tsx';
import { useText } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Unseen } from '../../../ui/Unseen.tsx';
import styles from './WorldMatch.module.css';

/** Who has which colour, with this screen's own seats first. */
export function Roster({
  match,
  members,
  place,
}: {
  match: WorldMirror;
  members: readonly MemberView[];
  /** The player's live place, in words. */
  place?: string;
}): ReactNode {
  const t = useText('lobby');
  const { cast, setup, status } = match;
  const order = [...new Set([...cast.seats, ...setup.seats.keys()])];
  return (
    <ul className={styles.roster} aria-label={t('players')}>
      {order.map((seat) => {
        const { member: id, team } = setup.seats[seat];
        const member = members.find((other) => other.id === id);
        const isOwn = cast.seats.includes(seat);
        const isOut = status.out.includes(seat);
        return (
          <li
            key={seat}
            className={classes(isOwn && styles.own, isOut && styles.out)}
            style={{ color: cast.colors[seat] }}
          >
            {team === undefined ? <span aria-hidden>{seat + 1}</span> : <TeamSign team={team} />}
            <bdi>{cast.names[seat]}</bdi>
            {isOwn && <Unseen>{t('you')}</Unseen>}
            {isOwn && place && <strong className={styles.place}>{place}</strong>}
            {!isOut && member?.connected === false && (
              <>
                <Icon name="plug" />
                <Unseen>{t('offline')}</Unseen>
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

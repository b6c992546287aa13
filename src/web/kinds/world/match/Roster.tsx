import type { CSSProperties, ReactNode } from 'react';
import type { WorldMirror } from '../../../../kinds/world/match/mirror.ts';
import type { MemberView } from '../../../../room/protocol.ts';
import { TeamSign } from '../../../room/TeamSign.tsx';
import { useText } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Unseen } from '../../../ui/Unseen.tsx';
import styles from './WorldMatch.module.css';

/** On a phone, a line holds this many names, or more if they would otherwise need too many lines. */
const NAMES_A_LINE = 4;
const MOST_LINES = 3;
/** More seats than this do not fit a short window at a line each. */
const FEW_SEATS = 8;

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
  // A lone player has a line to themselves, which their place comes and goes in.
  const isAlone = cast.seats.length === 1;
  const sharing = order.length - (isAlone ? 1 : 0);
  const columns = Math.ceil(sharing / Math.min(MOST_LINES, Math.ceil(sharing / NAMES_A_LINE))) || 1;
  return (
    <ul
      className={classes(styles.roster, order.length > FEW_SEATS && styles.crowded)}
      style={{ '--columns': columns } as CSSProperties}
      aria-label={t('players')}
    >
      {order.map((seat) => {
        const { member: id, team } = setup.seats[seat];
        const member = members.find((other) => other.id === id);
        const isOwn = cast.seats.includes(seat);
        const isOut = status.out.includes(seat);
        return (
          <li
            key={seat}
            className={classes(isOwn && styles.own, isOwn && isAlone && styles.alone, isOut && styles.out)}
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

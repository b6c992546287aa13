import type { ReactNode } from 'react';
import { goTo, HOME } from '../routes.ts';
import { useHoldSeat } from '../shell/held-seat.tsx';
import { useText } from '../text/language.tsx';
import { returnToTournament } from '../tournament/to-tournament.ts';
import { LinkButton } from '../ui/Button.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import type { Membership } from './membership.ts';
import styles from './Room.module.css';

/** The way out of a room: in the corner of the screen, or among a menu's buttons. */
export function Leave({ membership, inMenu }: { membership: Membership; inMenu?: boolean }): ReactNode {
  const t = useText('room');
  const waitingText = useText('waiting');
  const holdSeat = useHoldSeat();
  if (membership.bare) return null;

  function leave(): void {
    membership.send({ type: 'leave' });
    holdSeat(undefined);
    const { tournament, code } = membership.room;
    if (tournament) returnToTournament(tournament, code);
    else goTo(HOME);
  }

  const button = (
    <SureButton
      small={!inMenu}
      className={inMenu ? undefined : styles.leave}
      risky={membership.inPlay}
      onConfirm={leave}
      // With the focus, the game's next Space would press it again.
      onMouseDown={(event) => event.preventDefault()}
    >
      {t('leave')}
    </SureButton>
  );
  if (!inMenu) return <nav aria-label={t('leave')}>{button}</nav>;
  return (
    <>
      {membership.inPlay && membership.room.waits && (
        <LinkButton href={HOME}>{waitingText('later')}</LinkButton>
      )}
      {button}
    </>
  );
}

import type { ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import type { Membership } from './membership.ts';

/** Whether a room's last match is one that its players agree to play again. */
export function offersRematch({ room, me }: Membership): boolean {
  const { game, results, series, members } = room;
  const seated = members.filter(({ watching }) => !watching);
  return (
    game.can.includes('rematch') &&
    results?.game === game.id &&
    !series &&
    !room.cup &&
    !room.tournament &&
    !me.watching &&
    seated.length === 2
  );
}

export function Rematch({ membership: { room, me, online, send } }: { membership: Membership }): ReactNode {
  const t = useText('match');
  const rival = room.members.find(({ id, wantsRematch }) => wantsRematch && id !== me.id);
  return (
    <>
      <Button
        variant="primary"
        disabled={!online || me.wantsRematch}
        onClick={() => send({ type: 'rematch' })}
      >
        {t(me.wantsRematch ? 'rematchAsked' : 'rematch')}
      </Button>
      {rival && <p role="status">{t('wantsRematch', { name: rival.name })}</p>}
    </>
  );
}

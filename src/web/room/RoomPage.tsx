import { type ReactNode, useEffect, useState } from 'react';
import type { Obstacle } from '../../link/room-link.ts';
import { parseCode } from '../../room/code.ts';
import { Refusal } from '../../room/refusal.ts';
import { usePlayer } from '../player/context.tsx';
import { HOME, roomHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useTitle } from '../shell/title.ts';
import { useTurnTitle } from '../shell/turn-title.ts';
import { useText } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Loading, Notice } from '../ui/States.tsx';
import { Closed } from './Closed.tsx';
import { NameGate } from './NameGate.tsx';
import { practiceHere } from './practice.ts';
import { Room } from './Room.tsx';
import { useBackToTournament } from './use-back-to-tournament.ts';
import { type JoinAttempt, useRoomLink } from './use-room-link.ts';

/** The page goes on trying to enter, and meanwhile says what is in its way. */
function HeldUp({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const t = useText('room');
  const common = useText('common');
  return (
    <Page>
      <Notice
        alone
        icon={obstacle === 'busy' ? 'coin' : 'plug'}
        title={t('waitingToEnter')}
        text={t(obstacle)}
      >
        <LinkButton href={HOME}>{common('backHome')}</LinkButton>
      </Notice>
    </Page>
  );
}

function Visit(first: JoinAttempt): ReactNode {
  const t = useText('room');
  const [entry, setEntry] = useState(first);
  const connection = useRoomLink(entry);
  useBackToTournament(entry.code, connection);
  // A quick match has been found in another room.
  const movedTo = connection.status === 'in' ? connection.state.room?.movedTo : undefined;
  useEffect(() => {
    if (movedTo) location.replace(roomHref(movedTo));
  }, [movedTo]);
  const turn = useTurnTitle(connection.status === 'in' && connection.state.yourTurn ? 1 : 0);
  useTitle([turn, t('room', { code: entry.code })].filter(Boolean).join(' · '));

  if (connection.status === 'closed') {
    return <Closed cause={connection.cause} enter={(watch = entry.watch) => setEntry({ ...entry, watch })} />;
  }
  if (connection.status === 'in') {
    const { state, send, ask, toLocal } = connection;
    const me = state.room?.members.find(({ id }) => id === state.you);
    if (state.room && me) return <Room room={state.room} {...{ state, me, send, ask, toLocal }} />;
    if (state.obstacle) return <HeldUp obstacle={state.obstacle} />;
  }
  return (
    <Page>
      <Loading label={t(connection.status === 'reloading' ? 'updating' : 'connecting')} />
    </Page>
  );
}

/** `#/room/<CODE>`: everything on the way into a room. */
export default function RoomPage({ code: typed, watch }: JoinAttempt): ReactNode {
  const { name } = usePlayer();
  const code = parseCode(typed);
  if (!code) return <Closed cause={new Refusal('bad-code', `"${typed}" is not a room code.`)} />;
  // Bots need no name to call anyone by.
  if (!name && !practiceHere()) return <NameGate code={code} />;
  return (
    <>
      <Visit code={code} watch={watch} />
      {/* The picture of a lost connection cannot be fetched once it is needed. */}
      <span hidden>
        <Icon name="plug" />
      </span>
    </>
  );
}

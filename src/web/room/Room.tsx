import { type ReactNode, useEffect, useState } from 'react';
import type { RoomState } from '../../link/room-link.ts';
import { useKindPart } from '../kinds/parts.ts';
import { useHoldSeat } from '../shell/held-seat.tsx';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { Loading } from '../ui/States.tsx';
import { Absentees } from './Absentees.tsx';
import { ChatDraft } from './chat-draft.ts';
import { Leave } from './Leave.tsx';
import { Lobby } from './lobby/Lobby.tsx';
import type { Membership } from './membership.ts';
import { Toasts } from './Toasts.tsx';

interface Props extends Pick<Membership, 'room' | 'me' | 'send' | 'ask' | 'toLocal'> {
  readonly state: RoomState;
}

/** A room from the inside: its lobby or its match, and what stays on screen through both. */
export function Room({ state, ...given }: Props): ReactNode {
  const t = useText('room');
  const [draft] = useState(() => new ChatDraft());
  /** The last match whose results this player has left for the lobby. */
  const [dismissed, setDismissed] = useState<number>();
  const { room, me } = given;
  const { match, start, ignored = [] } = state;
  const membership: Membership = {
    ...given,
    isHost: room.host === me.id,
    online: state.status === 'open',
    inPlay: room.phase === 'playing' && match?.inPlay === true,
    chat: state.chat.filter(({ member }) => !ignored.includes(member)),
    ignored,
    draft,
  };

  const holdSeat = useHoldSeat();
  // A game that waits is listed on the home page instead.
  const held = membership.inPlay && !room.waits ? room.code : undefined;
  useEffect(() => holdSeat(held), [holdSeat, held]);

  const movedOn = room.phase === 'results' && (start?.round === dismissed || start?.game !== room.game.id);
  const shown = movedOn ? undefined : start;
  const ui = useKindPart((shown ?? room.game).kind, 'room');

  return (
    <>
      {ui && match && shown ? (
        <ui.Match
          key={shown.round}
          membership={membership}
          match={match}
          onDone={() => setDismissed(shown.round)}
        />
      ) : (
        <>
          <Page>
            {room.phase === 'playing' ? (
              <Loading label={t('starting')} />
            ) : (
              <Lobby membership={membership} ui={ui} />
            )}
          </Page>
          <Leave membership={membership} />
        </>
      )}
      <aside aria-label={t('room', { code: room.code })}>
        <Toasts state={state}>{membership.inPlay && <Absentees membership={membership} />}</Toasts>
      </aside>
    </>
  );
}

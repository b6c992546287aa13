import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { RoomState } from '../../link/room-link.ts';
import type { Command, MemberView, RoomView } from '../../room/protocol.ts';
import { MatchScreen } from '../kinds/arcade/match/MatchScreen.tsx';
import { goTo, HOME } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { ROOM_TEXT } from '../text/room.ts';
import { Loading } from '../ui/States.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import { Absentees } from './Absentees.tsx';
import { ChatDraft } from './chat-draft.ts';
import { Lobby } from './lobby/Lobby.tsx';
import { People } from './People.tsx';
import type { Presence } from './presence.ts';
import styles from './Room.module.css';
import { Toasts } from './Toasts.tsx';
import { isInPlay } from './use-room-link.ts';

const TableMatch = lazy(() => import('../kinds/table/match/TableMatch.tsx'));

interface Props {
  readonly state: RoomState;
  readonly room: RoomView;
  readonly me: MemberView;
  readonly send: (command: Command) => void;
  readonly ask: Presence['ask'];
  readonly toLocal: (serverTime: number) => number;
}

/** A room from the inside: its lobby or its match, and what stays on screen through both. */
export function Room({ state, room, me, send, ask, toLocal }: Props): ReactNode {
  const t = useText(ROOM_TEXT);
  const [draft] = useState(() => new ChatDraft());
  const { ignored = [] } = state;
  /** The last match whose results this player has left for the lobby. */
  const [dismissed, setDismissed] = useState<number>();
  const online = state.status === 'open';
  const chat = state.chat.filter(({ member }) => !ignored.includes(member));
  const presence: Presence = {
    room,
    me,
    isHost: room.host === me.id,
    online,
    chat,
    ignored,
    draft,
    send,
    ask,
  };

  const { match, table } = state;
  const round = match?.setup.round ?? table?.round;
  const game = match?.setup.game ?? table?.view.game.id;
  const movedOn = room.phase === 'results' && (round === dismissed || game !== room.settings.game);
  const onDone = (): void => setDismissed(round);

  function leave(): void {
    send({ type: 'leave' });
    goTo(HOME);
  }

  function leaveButton(inCorner: boolean): ReactNode {
    return (
      <SureButton
        small={inCorner}
        className={inCorner ? styles.leave : undefined}
        risky={isInPlay(state)}
        onConfirm={leave}
        // With the focus, the game's next Space would press it again.
        onMouseDown={(event) => event.preventDefault()}
      >
        {t('leave')}
      </SureButton>
    );
  }

  function screen(): ReactNode {
    const starting = (
      <Page>
        <Loading label={t('starting')} />
      </Page>
    );
    if (match && !movedOn) return <MatchScreen key={round} {...{ presence, match, onDone }} />;
    if (table && !movedOn) {
      return (
        <Suspense fallback={starting}>
          <TableMatch
            key={round}
            {...{ presence, table, toLocal, onDone }}
            menu={
              <>
                <People presence={presence} />
                {leaveButton(false)}
              </>
            }
          />
        </Suspense>
      );
    }
    if (room.phase === 'playing') return starting;
    return (
      <Page>
        <Lobby presence={presence} />
      </Page>
    );
  }

  return (
    <>
      {screen()}
      <aside aria-label={t('room', { code: room.code })}>
        {(!table || movedOn) && leaveButton(true)}
        <Toasts state={state}>{isInPlay(state) && <Absentees presence={presence} />}</Toasts>
      </aside>
    </>
  );
}

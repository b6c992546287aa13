import { type ReactNode, useEffect, useState } from 'react';
import type { RoomState } from '../../link/room-link.ts';
import { parseCode } from '../../room/code.ts';
import type { RoomView } from '../../room/protocol.ts';
import { Refusal } from '../../room/refusal.ts';
import { CupBetween } from '../cup/CupBetween.tsx';
import { useKindPart } from '../kinds/parts.ts';
import { Closed } from '../room/Closed.tsx';
import { ChatDraft } from '../room/chat-draft.ts';
import type { Membership } from '../room/membership.ts';
import { useBackToTournament } from '../room/use-back-to-tournament.ts';
import { type JoinAttempt, type RoomConnection, useRoomLink } from '../room/use-room-link.ts';
import { useTitle } from '../shell/title.ts';
import { useText } from '../text/language.tsx';
import { Gathering } from './Gathering.tsx';
import styles from './Screen.module.css';
import { useWakeLock } from './use-wake-lock.ts';

const RETRY_MS = 3000;
/** No later try would get past these. */
const FINAL: readonly unknown[] = ['no-such-room', 'kicked', 'banned', 'stale-page'];

interface Props extends Pick<Membership, 'toLocal'> {
  readonly state: RoomState;
  readonly room: RoomView;
}

/** What a match's screen is given in place of a member: a spectator who does nothing. */
function bareMembership({ state, room, toLocal }: Props, draft: ChatDraft): Membership {
  const me = {
    id: state.you ?? 0,
    name: '',
    watching: true,
    connected: true,
    muted: true,
    wins: 0,
    seriesWins: 0,
  };
  const online = state.status === 'open';
  const silent = { chat: [], ignored: [], draft, send: () => {}, ask: async () => false };
  return { room, me, online, toLocal, bare: true, isHost: false, inPlay: false, ...silent };
}

function Showing(props: Props): ReactNode {
  const t = useText('screen');
  const [draft] = useState(() => new ChatDraft());
  const { state, room } = props;
  const { match, start } = state;
  const ui = useKindPart((start ?? room.game).kind, 'room');
  const note = state.status === 'open' ? undefined : t('reconnecting');
  if (room.cup && !match) {
    return (
      <main className={styles.cup}>
        <CupBetween membership={bareMembership(props, draft)} cup={room.cup} />
      </main>
    );
  }
  if (!ui || !match || !start) return <Gathering code={room.code} room={room} note={note} />;
  return (
    <>
      <div className={styles.match}>
        <ui.Match
          key={start.round}
          membership={bareMembership(props, draft)}
          match={match}
          onDone={() => {}}
        />
      </div>
      <p className={styles.note} role="status">
        {note}
      </p>
    </>
  );
}

function causeOf(connection: RoomConnection): unknown {
  if (connection.status !== 'closed') return undefined;
  return connection.cause instanceof Refusal ? connection.cause.code : connection.cause;
}

function Visit({ code }: { code: string }): ReactNode {
  const t = useText('screen');
  const [entry, setEntry] = useState<JoinAttempt>({ code, watch: true, screen: true });
  /** What the last try ran into. It stays up during the next, which would otherwise flicker. */
  const [lastCause, setLastCause] = useState<unknown>();
  const connection = useRoomLink(entry);
  const cause = causeOf(connection);
  const isFinal = FINAL.includes(cause);
  useTitle(`${t('title')} ${code}`);
  useWakeLock();
  useBackToTournament(code, connection, true);

  useEffect(() => {
    if (connection.status !== 'closed' || isFinal) return undefined;
    setLastCause(cause);
    const timer = setTimeout(() => setEntry((last) => ({ ...last })), RETRY_MS);
    return () => clearTimeout(timer);
  }, [connection, cause, isFinal]);

  if (connection.status === 'closed' && isFinal) return <Closed cause={connection.cause} />;
  const shown = connection.status === 'in' ? connection : undefined;
  const note = lastCause === 'not-now' ? 'nobody' : lastCause === 'room-full' ? 'full' : 'connecting';
  return (
    <div className={styles.screen}>
      {shown?.state.room ? (
        <Showing state={shown.state} room={shown.state.room} toLocal={shown.toLocal} />
      ) : (
        <Gathering code={code} note={t(note)} />
      )}
    </div>
  );
}

/** `#/screen/<CODE>`: a room on a TV or a projector. */
export default function ScreenPage({ code: typed }: { code: string }): ReactNode {
  const code = parseCode(typed);
  if (!code) return <Closed cause={new Refusal('bad-code', `"${typed}" is not a room code.`)} />;
  return <Visit code={code} />;
}

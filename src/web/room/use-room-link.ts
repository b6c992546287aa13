import { useEffect, useState } from 'react';
import { RoomLink, type RoomState } from '../../link/room-link.ts';
import type { OpenMirror } from '../../room/kind.ts';
import type { Command, MatchStart } from '../../room/protocol.ts';
import { Refusal } from '../../room/refusal.ts';
import { SERVER_URL } from '../config.ts';
import { loadGame } from '../game/catalog.tsx';
import { useHearRules } from '../house/context.tsx';
import { loadKindPart } from '../kinds/parts.ts';
import { usePlayer } from '../player/context.tsx';
import { goTo, HOME } from '../routes.ts';
import { readTab, writeTab } from '../tab.ts';

/** One try at entering a room. Handing in a new one enters again. */
export interface JoinAttempt {
  readonly code: string;
  readonly watch: boolean;
  /** As a big screen, which is no member. */
  readonly screen?: boolean;
}

export type RoomConnection =
  | { readonly status: 'waiting' | 'reloading' }
  /** `cause` is a farewell, a refusal, or whatever else was thrown on the way in. */
  | { readonly status: 'closed'; readonly cause: unknown }
  | {
      readonly status: 'in';
      readonly state: RoomState;
      readonly send: (command: Command) => void;
      readonly ask: RoomLink['ask'];
      readonly toLocal: RoomLink['toLocal'];
    };

/** A page that is stale again within this time of reloading for it says so, rather than reload for ever. */
const RELOAD_PAUSE_MS = 30_000;

/** Who this tab was in a room before it reloaded. */
function formerMember(code: string): number | undefined {
  const seat = Object(readTab('seat'));
  return seat.code === code && Number.isInteger(seat.member) ? seat.member : undefined;
}

function reloadOnce(): boolean {
  if (Date.now() - Number(readTab('reloadedAt')) < RELOAD_PAUSE_MS) return false;
  writeTab('reloadedAt', Date.now());
  location.reload();
  return true;
}

async function loadMirror({ kind, bundle }: MatchStart): Promise<OpenMirror> {
  return (await loadKindPart(kind, 'room')).loadMirror(() => loadGame(bundle));
}

/** Keeps the page in a room for as long as the component lasts. */
export function useRoomLink(entry: JoinAttempt): RoomConnection {
  const player = usePlayer();
  const [connection, setConnection] = useState<RoomConnection>({ status: 'waiting' });
  const hear = useHearRules();
  const rules = connection.status === 'in' ? connection.state.house : undefined;
  useEffect(() => {
    if (rules) hear(rules);
  }, [rules, hear]);

  useEffect(() => {
    const { code, watch, screen } = entry;
    let link: RoomLink | undefined;
    let wanted = true;
    const ask = async (command: Command): Promise<boolean> => link?.ask(command) ?? false;
    const toLocal = (serverTime: number): number => link?.toLocal(serverTime) ?? serverTime;

    function send(command: Command): void {
      link?.send(command);
      // The page that leaves is already on its way somewhere, which the room's answer must not change.
      if (command.type === 'leave') wanted = false;
    }

    function close(cause: unknown): void {
      if (!wanted) return;
      const reloading = cause instanceof Refusal && cause.code === 'stale-page' && reloadOnce();
      setConnection(reloading ? { status: 'reloading' } : { status: 'closed', cause });
    }

    function follow(state: RoomState): void {
      if (!wanted) return;
      if (!screen && state.you !== undefined && state.you !== formerMember(code)) {
        writeTab('seat', { code, member: state.you });
      }
      if (state.closedBy === 'left') goTo(HOME);
      else if (state.status === 'closed') close(state.closedBy);
      else setConnection({ status: 'in', state, send, ask, toLocal });
    }

    function enter(token: string): void {
      if (!wanted) return;
      const member = formerMember(code);
      const opened = new RoomLink({ server: SERVER_URL, code, token, member, watch, screen, loadMirror });
      opened.subscribe(() => follow(opened.state));
      link = opened;
    }

    setConnection({ status: 'waiting' });
    player.introduce().then(enter, close);
    return () => {
      wanted = false;
      // Only Leave gives up a place. But nobody should be matched with someone who has stopped looking.
      if (!screen && link?.state.room?.settings.quick) link.send({ type: 'leave' });
      link?.close();
    };
  }, [entry, player]);

  return connection;
}

import type { SavedChat } from './chat.ts';
import type { SavedCup } from './cup.ts';
import type { MatchPlan } from './kind.ts';
import type { SavedMembers } from './members.ts';
import type { Results, RoomSettings, SeriesState } from './protocol.ts';

/** What a tournament has made a room for: one match, which starts by itself. */
export interface RoomPairing {
  readonly id: string;
  /** Its code. */
  readonly tournament: string;
  /** The ids of those who have seats, in order. Anyone else watches. */
  readonly players: readonly string[];
}

/** A room as the store keeps it. With the journal of its running match, it is all that a room is. */
export interface SavedRoom {
  readonly format: 2;
  readonly settings: RoomSettings;
  readonly members: SavedMembers;
  readonly chat: SavedChat;
  /** How many matches have been started. */
  readonly rounds: number;
  readonly results?: Results;
  readonly series?: SeriesState;
  readonly cup?: SavedCup;
  readonly pairing?: RoomPairing;
  /** The running match. */
  readonly plan?: MatchPlan;
}

export function emptyRoom(settings: RoomSettings): SavedRoom {
  const members = { list: [], former: [], nextId: 1, kicked: [] };
  return { format: 2, settings, members, chat: { lines: [], muted: [], ignored: {} }, rounds: 0 };
}

/** The room without anything that a player wrote, their name included. */
export function withoutPlayer(room: SavedRoom, player: string): SavedRoom {
  const { members, chat, results, plan } = room;
  const own = [...members.list, ...members.former].flatMap((member) =>
    member.player === player ? member.id : [],
  );
  const unnamed = <Named extends { readonly member: number }>(named: Named): Named =>
    own.includes(named.member) ? { ...named, name: '' } : named;
  return {
    ...room,
    members: {
      ...members,
      list: members.list.map((member) => (own.includes(member.id) ? { ...member, name: '' } : member)),
      former: members.former.filter(({ id }) => !own.includes(id)),
    },
    chat: { ...chat, lines: chat.lines.filter(({ member }) => !own.includes(member)) },
    results: results && { ...results, standings: results.standings.map(unnamed) },
    plan: plan && { ...plan, seats: plan.seats.map(unnamed) },
  };
}

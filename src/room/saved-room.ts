import type { MatchPlan } from './kind.ts';
import type { SavedMembers } from './members.ts';
import { NO_MODERATION, type SavedModeration } from './moderation.ts';
import type { ChatLine, Results, RoomSettings, SeriesState } from './protocol.ts';

/** A room as the store keeps it. With the journal of its running round, it is all that a room is. */
export interface SavedRoom {
  readonly format: 2;
  readonly settings: RoomSettings;
  readonly members: SavedMembers;
  readonly moderation: SavedModeration;
  readonly chat: readonly ChatLine[];
  /** How many rounds have been started. */
  readonly rounds: number;
  readonly results?: Results;
  readonly series?: SeriesState;
  /** The running round. */
  readonly plan?: MatchPlan;
}

export function emptyRoom(settings: RoomSettings): SavedRoom {
  const members = { list: [], former: [], nextId: 1 };
  return { format: 2, settings, members, moderation: NO_MODERATION, chat: [], rounds: 0 };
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
    chat: chat.filter(({ member }) => !own.includes(member)),
    results: results && { ...results, standings: results.standings.map(unnamed) },
    plan: plan && { ...plan, seats: plan.seats.map(unnamed) },
  };
}

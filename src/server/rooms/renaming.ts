// Takes struck names out of a room.
import { isDeepStrictEqual } from 'node:util';
import type { SavedRoom } from '../../room/saved-room.ts';
import type { StruckNames } from '../store/struck-names.ts';

/** The room with each struck name replaced, wherever it shows. It is the same object if it shows none. */
export function withoutStruckNames(room: SavedRoom, struck: StruckNames): SavedRoom {
  const { members, chat, results, plan } = room;
  const everyone = [...members.list, ...members.former];
  if (!everyone.some(({ player }) => player && struck.has(player))) return room;
  const players = new Map(everyone.map(({ id, player }) => [id, player]));
  const renamed = <Named extends { readonly member: number; readonly name: string }>(
    named: Named,
  ): Named => ({
    ...named,
    name: struck.shown(players.get(named.member), named.name),
  });
  const changed: SavedRoom = {
    ...room,
    members: {
      ...members,
      list: members.list.map((member) => ({ ...member, name: struck.shown(member.player, member.name) })),
      former: members.former.map((member) => ({ ...member, name: struck.shown(member.player, member.name) })),
    },
    chat: { ...chat, lines: chat.lines.map(renamed) },
    ...(plan && { plan: { ...plan, seats: plan.seats.map(renamed) } }),
    ...(results && {
      results: {
        ...results,
        standings: results.standings.map(renamed),
      },
    }),
  };
  return isDeepStrictEqual(changed, room) ? room : changed;
}

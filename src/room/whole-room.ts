import type { Chat } from './chat.ts';
import type { RoomParts } from './lobby.ts';
import type { Matches } from './matches.ts';
import type { Departure, Member } from './members.ts';
import type { Screens } from './screens.ts';

/** Every part of a room. */
export interface WholeRoom extends RoomParts {
  readonly chat: Chat;
  readonly screens: Screens;
  readonly matches: Matches;
}

/** Takes a member out of each part, with whoever plays at their screen. */
export function removeMember(room: WholeRoom, member: Member, how: Departure, now: number): void {
  const { members, outbox, screens, chat, matches } = room;
  for (const companion of members.companionsOf(member)) removeMember(room, companion, how, now);
  members.remove(member, how);
  outbox.audience.delete(member.id);
  if (how !== 'vanished') outbox.tell(member.id, { type: 'closing', reason: how });
  if (how === 'kicked') screens.dismiss(member.player);
  chat.withdraw();
  matches.forfeit(member.id, now);
  outbox.noteChange();
}

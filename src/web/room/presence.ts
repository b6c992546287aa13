import type { ChatLine, Command, MemberView, RoomView } from '../../online/protocol.ts';

/** Being in a room: what every screen there is given, whatever the kind of game. */
export interface Presence {
  readonly room: RoomView;
  readonly me: MemberView;
  readonly isHost: boolean;
  readonly online: boolean;
  /** Without the lines of those who are `ignored`. */
  readonly chat: readonly ChatLine[];
  /** The members whom this player has muted for themselves. */
  readonly ignored: readonly number[];
  ignore(member: number, ignored: boolean): void;
  send(command: Command): void;
}

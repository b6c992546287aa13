import type { ChatLine, Command, MemberView, RoomView } from '../../room/protocol.ts';
import type { ChatDraft } from './chat-draft.ts';

/** Being in a room: what every screen there is given, whatever the kind of game. */
export interface Membership {
  readonly room: RoomView;
  readonly me: MemberView;
  /** It is a big screen's: `me` is nobody, nothing can be sent, and nothing should ask to be clicked. */
  readonly bare?: boolean;
  readonly isHost: boolean;
  readonly online: boolean;
  /** This player has a match under way, which leaving would give up. */
  readonly inPlay: boolean;
  /** Without the lines of those who are `ignored`. */
  readonly chat: readonly ChatLine[];
  /** The members whom this player has muted for themselves. */
  readonly ignored: readonly number[];
  /** The chat line that is being typed. It outlasts the change from one screen to the next. */
  readonly draft: ChatDraft;
  send(command: Command): void;
  /** Sends a command, and says whether the room did it. */
  ask(command: Command): Promise<boolean>;
  /** A time on the server's clock, as `performance.now()` will read then. */
  toLocal(serverTime: number): number;
}

import type { HouseRules } from './house-rules.ts';
import type { MatchMirror, OpenMirror } from './kind.ts';
import type { ChatLine, CloseReason, Command, MatchStart, RoomView, ServerMessage } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { ServerClock } from './server-clock.ts';

const KEPT_CHAT_LINES = 200;

/** What a page knows of its room. Each change makes a new one. */
export interface MirroredRoom {
  /** The page's own member id. */
  readonly you?: number;
  readonly room?: RoomView;
  readonly chat: readonly ChatLine[];
  readonly house?: HouseRules;
  /** The members whom this player has muted for themselves. */
  readonly ignored?: readonly number[];
  /** The last thing that the room refused. */
  readonly refusal?: Refusal;
  /** From its start until the room is back in its lobby. */
  readonly match?: MatchMirror;
  /** Which match that is. */
  readonly start?: MatchStart;
  /** The match waits for this player to act. */
  readonly yourTurn?: boolean;
  readonly closedFor?: CloseReason;
}

/** What a `RoomMirror` needs of the world. */
export interface RoomMirrorPorts {
  send(command: Command): void;
  /** Asks for the way to open a match's mirror. Hand it to `loaded`, at once or later. */
  load(start: MatchStart): void;
  changed(): void;
}

/** A page's end of a `Room`. It keeps what the room says, and hands a match's bytes to that match's own mirror. */
export class RoomMirror {
  state: MirroredRoom = { chat: [] };
  readonly clock = new ServerClock();

  private readonly ports: RoomMirrorPorts;
  /** A match that waits for its code to load, with all that it has been sent. */
  private coming?: { start: MatchStart; messages: Uint8Array[] };

  constructor(ports: RoomMirrorPorts) {
    this.ports = ports;
  }

  receive(message: ServerMessage, now: number): void {
    switch (message.type) {
      case 'match':
        if (this.coming) this.coming.messages.push(message.bytes);
        else this.state.match?.receive(message.bytes);
        break;
      case 'matchStart':
        this.coming = { start: message.start, messages: [message.bytes] };
        this.ports.load(message.start);
        break;
      case 'welcome':
        this.clock.reset(message.now, now);
        this.change({ you: message.you, chat: message.chat, house: message.house, yourTurn: false });
        break;
      case 'house':
        this.change({ house: message.house });
        break;
      case 'turn':
        this.change({ yourTurn: message.yours });
        break;
      case 'pong':
        this.clock.pong(message.sent, message.now, now);
        break;
      case 'room': {
        const inLobby = message.room.phase === 'lobby';
        if (inLobby) this.coming = undefined;
        this.change({ room: message.room, ...(inLobby && { match: undefined, start: undefined }) });
        break;
      }
      case 'chat':
        this.change({ chat: [...this.state.chat, message.line].slice(-KEPT_CHAT_LINES) });
        break;
      case 'chatLog':
        this.change({ chat: message.chat });
        break;
      case 'ignored':
        this.change({ ignored: message.members });
        break;
      case 'refused':
        this.change({ refusal: new Refusal(message.code, message.message, message.text) });
        break;
      case 'closing':
        this.change({ closedFor: message.reason });
        break;
    }
  }

  loaded(start: MatchStart, open: OpenMirror): void {
    if (this.coming?.start !== start) return;
    const [first, ...later] = this.coming.messages;
    this.coming = undefined;
    const match = open(first, {
      you: this.state.you,
      clock: this.clock,
      previous: this.state.start?.round === start.round ? this.state.match : undefined,
      send: (bytes) => this.ports.send({ type: 'match', round: start.round, bytes }),
      changed: () => this.change({}),
    });
    for (const bytes of later) match.receive(bytes);
    this.change({ match, start });
  }

  private change(changes: Partial<MirroredRoom>): void {
    this.state = { ...this.state, ...changes };
    this.ports.changed();
  }
}

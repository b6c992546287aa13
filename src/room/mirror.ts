import type { ArcadeGameClass } from '../kinds/arcade/contract.ts';
import { ArcadeMirror } from '../kinds/arcade/match/mirror.ts';
import { patchView } from '../kinds/table/match/patch.ts';
import { PatchReader } from '../kinds/table/match/patch-codec.ts';
import type {
  ChatLine,
  CloseReason,
  Command,
  MatchSetup,
  MatchUpdate,
  Notice,
  RoomView,
  TableState,
} from './protocol.ts';
import { Refusal } from './refusal.ts';
import { ServerClock } from './server-clock.ts';

const KEPT_CHAT_LINES = 200;

/** What a page knows of its room. Each change makes a new one. */
export interface MirroredRoom {
  /** The page's own member id. */
  readonly you?: number;
  readonly room?: RoomView;
  readonly chat: readonly ChatLine[];
  /** The members whom this player has muted for themselves. */
  readonly ignored?: readonly number[];
  /** The last thing that the room refused. */
  readonly refusal?: Refusal;
  /** From its countdown until the room is back in its lobby. */
  readonly match?: ArcadeMirror;
  /** The same, for a table game. */
  readonly table?: TableState;
  /** The match still differs from the server's, after being told afresh. */
  readonly diverged?: boolean;
  readonly farewell?: CloseReason;
}

/** What a `RoomMirror` needs of the world. */
export interface RoomMirrorPorts {
  send(command: Command): void;
  /** Asks for a game's class. Hand it to `loaded`, at once or later. */
  load(bundle: string): void;
  changed(): void;
}

/** A page's side of a `Room`: it turns notices into a picture of the room, and runs the match's twin. */
export class RoomMirror {
  picture: MirroredRoom = { chat: [] };
  readonly clock = new ServerClock();

  private readonly ports: RoomMirrorPorts;
  private readonly patches = new PatchReader();
  /** A match that waits for its game to load, or for its first news. */
  private coming?: { setup: MatchSetup; Game?: ArcadeGameClass; news: (readonly MatchUpdate[])[] };
  /** The last divergence that was reported. */
  private reported?: { match: ArcadeMirror; round: number };

  constructor(ports: RoomMirrorPorts) {
    this.ports = ports;
  }

  receive(notice: Notice, now: number): void {
    switch (notice.type) {
      case 'welcome':
        this.clock.reset(notice.now, now);
        this.change({ you: notice.you, chat: notice.chat });
        break;
      case 'pong':
        this.clock.pong(notice.sent, notice.now, now);
        break;
      case 'room':
        if (notice.room.phase === 'lobby') this.coming = undefined;
        this.change(
          notice.room.phase === 'lobby'
            ? { room: notice.room, match: undefined, table: undefined }
            : { room: notice.room },
        );
        break;
      case 'chat':
        this.change({ chat: [...this.picture.chat, notice.line].slice(-KEPT_CHAT_LINES) });
        break;
      case 'chatLog':
        this.change({ chat: notice.chat });
        break;
      case 'ignored':
        this.change({ ignored: notice.members });
        break;
      case 'match':
        this.coming = { setup: notice.setup, news: [] };
        this.ports.load(notice.setup.bundle);
        break;
      case 'news':
        this.receiveNews(notice.news);
        break;
      case 'table':
        this.coming = undefined;
        this.change({ table: notice.table, match: undefined });
        break;
      case 'tableChange': {
        const { table } = this.picture;
        if (table) this.change({ table: patchView(table, this.patches.read(notice.patch)) });
        break;
      }
      case 'refused':
        this.change({ refusal: new Refusal(notice.code, notice.message, notice.text) });
        break;
      case 'farewell':
        this.change({ farewell: notice.reason });
        break;
    }
  }

  loaded(bundle: string, Game: ArcadeGameClass): void {
    if (this.coming?.setup.bundle !== bundle) return;
    this.coming.Game = Game;
    this.begin();
  }

  private receiveNews(news: readonly MatchUpdate[]): void {
    const { match } = this.picture;
    if (this.coming) {
      this.coming.news.push(news);
      this.begin();
    } else if (match) {
      match.receive(news);
      if (news.some(({ kind }) => kind === 'end' || kind === 'place')) this.change({});
      this.reportDivergence(match);
    }
  }

  private begin(): void {
    if (!this.coming?.Game || this.coming.news.length === 0) return;
    const { setup, Game, news } = this.coming;
    this.coming = undefined;
    const seat = setup.seats.findIndex(({ member }) => member === this.picture.you);
    const match = new ArcadeMirror(Game, setup, seat < 0 ? null : seat, this.clock, (batch) =>
      this.ports.send({ type: 'inputs', ...batch }),
    );
    for (const lot of news) match.receive(lot);
    const before = this.picture.match;
    if (before?.setup.round === setup.round) match.select(before.target);
    this.change({ match, table: undefined, diverged: false });
  }

  /** The first time in a match, asks to be told it afresh. The second time, only reports it. */
  private reportDivergence(match: ArcadeMirror): void {
    const { divergence } = match;
    if (!divergence || this.reported?.match === match) return;
    const again = this.reported?.round === match.setup.round;
    this.reported = { match, round: match.setup.round };
    this.ports.send({ type: 'diverged', ...divergence, again });
    if (again) this.change({ diverged: true });
  }

  private change(changes: Partial<MirroredRoom>): void {
    this.picture = { ...this.picture, ...changes };
    this.ports.changed();
  }
}

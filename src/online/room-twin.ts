import type { ArcadeGameClass } from '../engine/arcade.ts';
import { patchView } from '../engine/table/patch.ts';
import { MatchTwin } from './match-twin.ts';
import { PatchReader } from './patch-codec.ts';
import type {
  ChatLine,
  Command,
  Farewell,
  MatchSetup,
  News,
  Notice,
  RoomView,
  TableState,
} from './protocol.ts';
import { Refusal } from './refusal.ts';
import { ServerClock } from './server-clock.ts';

const KEPT_CHAT_LINES = 200;

/** What a page knows of its room. Each change makes a new one. */
export interface RoomPicture {
  /** The page's own member id. */
  readonly you?: number;
  readonly room?: RoomView;
  readonly chat: readonly ChatLine[];
  /** The members whom this player has muted for themselves. */
  readonly ignored?: readonly number[];
  /** The last thing that the room refused. */
  readonly refusal?: Refusal;
  /** From its countdown until the room is back in its lobby. */
  readonly match?: MatchTwin;
  /** The same, for a table game. */
  readonly table?: TableState;
  /** The match still differs from the server's, after being told afresh. */
  readonly diverged?: boolean;
  readonly farewell?: Farewell;
}

/** What a `RoomTwin` needs of the world. */
export interface RoomTwinPorts {
  send(command: Command): void;
  /** Asks for a game's class. Hand it to `loaded`, at once or later. */
  load(bundle: string): void;
  changed(): void;
}

/** A page's side of a `Room`: it turns notices into a picture of the room, and runs the match's twin. */
export class RoomTwin {
  picture: RoomPicture = { chat: [] };
  readonly clock = new ServerClock();

  private readonly ports: RoomTwinPorts;
  private readonly patches = new PatchReader();
  /** A match that waits for its game to load, or for its first news. */
  private coming?: { setup: MatchSetup; Game?: ArcadeGameClass; news: (readonly News[])[] };
  /** The last divergence that was reported. */
  private reported?: { match: MatchTwin; round: number };

  constructor(ports: RoomTwinPorts) {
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

  private receiveNews(news: readonly News[]): void {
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
    const match = new MatchTwin(Game, setup, seat < 0 ? null : seat, this.clock, (batch) =>
      this.ports.send({ type: 'inputs', ...batch }),
    );
    for (const lot of news) match.receive(lot);
    const before = this.picture.match;
    if (before?.setup.round === setup.round) match.select(before.target);
    this.change({ match, table: undefined, diverged: false });
  }

  /** The first time in a match, asks to be told it afresh. The second time, only reports it. */
  private reportDivergence(match: MatchTwin): void {
    const { divergence } = match;
    if (!divergence || this.reported?.match === match) return;
    const again = this.reported?.round === match.setup.round;
    this.reported = { match, round: match.setup.round };
    this.ports.send({ type: 'diverged', ...divergence, again });
    if (again) this.change({ diverged: true });
  }

  private change(changes: Partial<RoomPicture>): void {
    this.picture = { ...this.picture, ...changes };
    this.ports.changed();
  }
}

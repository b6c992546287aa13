import { randomBytes } from 'node:crypto';
import type { Server } from 'node:http';
import type { Logger } from 'pino';
import { CODE_LENGTH, makeCode } from '../../online/code.ts';
import { GONE_MS, type Visitor } from '../../online/members.ts';
import {
  type JoinRequest,
  PROTOCOL_VERSION,
  type RoomListing,
  type RoomSettings,
} from '../../online/protocol.ts';
import { Refusal } from '../../online/refusal.ts';
import { Room, type RoomWorld } from '../../online/room.ts';
import { emptyRoom } from '../../online/saved-room.ts';
import { defaultSettings, quickSettings } from '../../online/settings.ts';
import type { Catalog } from '../catalog.ts';
import type { Settings } from '../settings.ts';
import type { RoomStore, StoredRoom } from '../store/rooms.ts';
import { LiveRoom, type Surroundings } from './live-room.ts';
import { OpenRooms } from './open-rooms.ts';
import { Sockets } from './sockets.ts';

/** A room whose people all vanished keeps its code this long, as when a host's phone sleeps after sending the link. */
const DORMANT_MS = 30 * 60_000;
const PRUNE_EVERY_MS = 60_000;

export interface RoomsNeeds {
  readonly store: RoomStore;
  readonly catalog: Catalog;
  readonly settings: Settings;
  readonly log: Logger;
  now(): number;
}

/** Makes rooms, and finds them by code: open in this process, or else revived from the store. */
export class Rooms {
  private readonly needs: RoomsNeeds;
  private readonly sockets: Sockets;
  private readonly open: OpenRooms;
  private readonly world: RoomWorld;
  private readonly around: Surroundings;
  /** Revivals under way, so that two requests never open one room twice. */
  private readonly reviving = new Map<string, Promise<LiveRoom>>();
  /** Quick matches are found one at a time, or two people who ask at once would each wait alone. */
  private lastQuickMatch: Promise<unknown> = Promise.resolve();
  private readonly pruning: NodeJS.Timeout;

  private constructor(needs: RoomsNeeds, sockets: Sockets) {
    const { store, catalog, settings, log, now } = needs;
    this.needs = needs;
    this.sockets = sockets;
    this.open = new OpenRooms(store, log, now);
    this.world = { game: (id) => catalog.get(id).playable, secret: () => randomBytes(32).toString('hex') };
    const { messagesPerSecond } = settings.limits;
    this.around = { log, now, messagesPerSecond, saveSoon: () => void this.open.saveSoon() };
    this.pruning = setInterval(() => void this.prune(), PRUNE_EVERY_MS);
  }

  /** Takes the WebSocket connections of an HTTP server. */
  static async start(server: Server, needs: RoomsNeeds): Promise<Rooms> {
    return new Rooms(needs, await Sockets.start(server, needs.log));
  }

  /** How many are open in this process. */
  get count(): number {
    return this.open.size;
  }

  list(): RoomListing[] {
    const now = this.needs.now();
    return this.open.all().flatMap(({ room }) => room.listing(now) ?? []);
  }

  /** Makes a room with its host already in it, and stores it before anyone learns its code. */
  async create(settings: RoomSettings, host: Visitor): Promise<string> {
    this.checkSpace();
    for (;;) {
      const now = this.needs.now();
      const room = new Room(makeCode(randomBytes(CODE_LENGTH)), emptyRoom(settings), this.world, now);
      room.admit(host, {}, now);
      if (!(await this.needs.store.create(room.code, room.save(), now))) continue;
      await this.run(room);
      return room.code;
    }
  }

  /** Puts a player in the room where others wait for a game, or in a new one, and gives its code. */
  quickMatch(game: string, visitor: Visitor): Promise<string> {
    const found = this.lastQuickMatch.then(() => {
      const now = this.needs.now();
      for (const live of this.open.all().filter(({ room }) => room.gathers(game, now))) {
        try {
          live.admit(visitor, {});
          return live.room.code;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      return this.create(quickSettings(game), visitor);
    });
    this.lastQuickMatch = found.catch(() => undefined);
    return found;
  }

  /** Admits a player, and answers with the reservation that their socket needs. */
  async join(code: string, visitor: Visitor, request: JoinRequest): Promise<object> {
    if (request.protocol !== undefined && request.protocol !== PROTOCOL_VERSION) {
      throw new Refusal('stale-page', 'This page is from another version of the arcade. Reload it.');
    }
    const live = this.open.get(code) ?? (await this.reviveOnce(code));
    return this.sockets.reserve(code, live.admit(visitor, request));
  }

  async stop(): Promise<void> {
    clearInterval(this.pruning);
    await this.sockets.stop();
    await this.open.stop();
  }

  private checkSpace(): void {
    const { rooms } = this.needs.settings.limits;
    if (this.open.size >= rooms)
      throw new Refusal('too-many', `This arcade can have at most ${rooms} open rooms.`);
  }

  private async run(room: Room, journalPieces?: number): Promise<LiveRoom> {
    const live = new LiveRoom(room, this.around, journalPieces);
    const close = await this.sockets.open(room.code, (member, connection) =>
      live.connect(member, connection),
    );
    this.open.add(live, close);
    return live;
  }

  private reviveOnce(code: string): Promise<LiveRoom> {
    const revival = this.reviving.get(code) ?? this.revive(code).finally(() => this.reviving.delete(code));
    this.reviving.set(code, revival);
    return revival;
  }

  private async revive(code: string): Promise<LiveRoom> {
    const { store, catalog, settings, now } = this.needs;
    const stored = await store.read(code);
    if (!stored || now() - stored.updatedAt > DORMANT_MS) {
      throw new Refusal('no-such-room', `There is no room ${code}. Check the code, or ask for a new link.`);
    }
    this.checkSpace();
    const { state } = stored;
    const saved = catalog.has(state.settings.game)
      ? state
      : { ...state, settings: defaultSettings(settings.defaultGame) };
    const room = new Room(code, saved, this.world, now());
    await this.resumeRound(room, stored);
    return this.run(room, stored.pieces);
  }

  /** A round that cannot be taken up is void, and its room opens in the lobby. */
  private async resumeRound(room: Room, { state, journal, updatedAt }: StoredRoom): Promise<void> {
    const { catalog, log, now } = this.needs;
    if (!state.plan || state.protocol !== PROTOCOL_VERSION || now() - updatedAt > GONE_MS) return;
    try {
      const game = await catalog.byBundle(state.plan.bundle);
      if (game) room.resume(game.playable, state.plan, journal, now());
    } catch (error) {
      log.error({ err: error, room: room.code }, 'A match could not be taken up from its journal.');
    }
  }

  private async prune(): Promise<void> {
    const { store, log, now } = this.needs;
    try {
      await store.prune(now() - DORMANT_MS, (code) => this.open.get(code) !== undefined);
    } catch (error) {
      log.error({ err: error }, 'Old rooms could not be pruned.');
    }
  }
}

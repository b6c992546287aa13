import { randomBytes, randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import type { Logger } from 'pino';
import { CODE_LENGTH, makeCode } from '../../room/code.ts';
import type { House } from '../../room/house-rules.ts';
import type { RoomGame } from '../../room/kind.ts';
import { quickSettings, type RoomServices } from '../../room/lobby.ts';
import type { Visitor } from '../../room/members.ts';
import {
  type JoinRequest,
  PROTOCOL_VERSION,
  type RoomListing,
  type RoomSettings,
} from '../../room/protocol.ts';
import { Refusal } from '../../room/refusal.ts';
import { Room } from '../../room/room.ts';
import { emptyRoom } from '../../room/saved-room.ts';
import type { Catalog } from '../catalog.ts';
import type { LoadedGame } from '../game-files.ts';
import type { Gate } from '../guards/gate.ts';
import { type Holder, holderOf, Quota } from '../guards/quota.ts';
import type { Metrics } from '../metrics.ts';
import type { Settings } from '../settings.ts';
import type { PlayerStore } from '../store/players.ts';
import type { RatingStore } from '../store/ratings.ts';
import { FIRST_FENCE, type Lease, type Owner, type RoomStore } from '../store/rooms.ts';
import { BotLimits } from './bot-limits.ts';
import { type LeaseStart, LiveRoom, type LiveRoomNeeds, type PublicRoom, type Seeking } from './live-room.ts';
import { LoadWatch } from './load.ts';
import { OpenRooms } from './open-rooms.ts';
import type { Peers, RoomJoin } from './peers.ts';
import { type Caller, QuickMatches } from './quick-matches.ts';
import { withoutStruckNames } from './renaming.ts';
import { reviveRoom } from './revival.ts';
import { readSanctions, type Sanctions, unwelcome } from './sanctions.ts';
import { Sockets } from './sockets.ts';
import { Workers } from './workers.ts';

const PRUNE_EVERY_MS = 60_000;
/** A lease can change hands while a join looks at it. Then the join looks again, this many times in all. */
const LOOKS = 3;

/** A room that this process has the lease of, and is about to run. */
interface Opening extends LeaseStart {
  readonly room: Room;
}

export interface RoomsNeeds {
  readonly store: RoomStore;
  readonly players: PlayerStore;
  readonly ratings: RatingStore;
  readonly catalog: Catalog;
  readonly house: House;
  readonly settings: Settings;
  readonly gate: Gate;
  readonly metrics: Metrics;
  readonly log: Logger;
  /** In a cluster. */
  readonly peers?: Peers;
  now(): number;
}

/** Makes rooms, and finds them by code: open in this process, open in another, or else revived from the store. */
export class Rooms {
  readonly quickMatches: QuickMatches;
  private readonly needs: RoomsNeeds;
  private readonly sockets: Sockets;
  private readonly owner: Owner;
  private readonly open: OpenRooms;
  private readonly workers: Workers;
  private readonly load: LoadWatch;
  private readonly quota: Quota;
  private readonly services: RoomServices;
  private readonly liveRoomNeeds: LiveRoomNeeds;
  /** Revivals under way, so that two requests never open one room twice. */
  private readonly reviving = new Map<string, Promise<unknown>>();
  private readonly pruning: NodeJS.Timeout;
  private readonly startedAt = Date.now();
  private warnedOfOther = false;
  private stopping = false;

  private constructor(needs: RoomsNeeds, sockets: Sockets) {
    const { store, catalog, settings, metrics, log, now } = needs;
    this.needs = needs;
    this.sockets = sockets;
    const leaseMs = Math.round(settings.leaseSeconds * 1000);
    this.owner = { id: needs.peers?.id ?? randomUUID(), address: settings.publicAddress ?? '', leaseMs };
    this.open = new OpenRooms(store, this.owner, log, now);
    this.quota = new Quota(settings.limits, 'rooms');
    this.workers = new Workers(log);
    this.load = new LoadWatch(settings.pace);
    this.services = {
      house: needs.house,
      game: (id) => catalog.get(id),
      games: () => catalog.all(),
      checkBots: (code, game, bots) => this.checkBots(code, game, bots),
      delegate: (code, game, task) =>
        this.workers.start(game as LoadedGame, task, () => void this.open.get(code)?.live.think()),
      secret: () => randomBytes(32).toString('hex'),
      relayMs: () => this.load.relayMs,
    };
    this.liveRoomNeeds = {
      log,
      now,
      bots: new BotLimits(settings.limits, log),
      messagesPerSecond: settings.limits.perPlayer.messagesPerSecond,
      report: (report, room) => metrics.report(report, room),
      saveSoon: () => void this.open.saveSoon(),
    };
    this.quickMatches = new QuickMatches({
      peers: needs.peers,
      now,
      rating: (game, player) => needs.ratings.shown(catalog.get(game).info.id, player),
      adverts: () => this.adverts(),
      rooms: () => this.open.all().map(({ live }) => live),
      admit: (code, visitor) => this.admitToOpen(code, visitor),
      create: (game, caller, seeking) => this.create(quickSettings(catalog.get(game)), caller, seeking),
    });
    this.pruning = setInterval(() => void this.prune(), PRUNE_EVERY_MS);
  }

  /** Takes the WebSocket connections of an HTTP server. */
  static async start(server: Server, needs: RoomsNeeds): Promise<Rooms> {
    const { gate, log, peers } = needs;
    const { publicAddress } = needs.settings;
    const rooms = new Rooms(needs, await Sockets.start(server, { gate, log, peers, publicAddress }));
    if (peers) peers.admit = (attempt) => rooms.answerPeer(attempt);
    return rooms;
  }

  /** How many are open in this process. */
  get count(): number {
    return this.open.size;
  }

  /** The public rooms of every process. */
  async list(): Promise<RoomListing[]> {
    if (!this.needs.house.rules.publicRooms) return [];
    return (await this.adverts()).map(({ listing }) => listing);
  }

  /** Makes a room with its host already in it, and stores it before anyone learns its code. */
  async create(settings: RoomSettings, host: Caller, seeking?: Seeking): Promise<string> {
    for (;;) {
      const code = makeCode(randomBytes(CODE_LENGTH));
      const opened = await this.openFor(host, async () => {
        const now = this.needs.now();
        const room = new Room(code, emptyRoom(settings), this.services, now);
        room.admit(host, {}, now);
        const wasFree = await this.needs.store.create(this.owner, code, room.save(), Date.now());
        return wasFree ? { room, fence: FIRST_FENCE, pieces: 0, seeking } : undefined;
      });
      if (opened) return code;
    }
  }

  /** Admits a player, and answers with the reservation that their socket needs. */
  async join(code: string, visitor: Caller, request: JoinRequest): Promise<object> {
    if (request.protocol !== undefined && request.protocol !== PROTOCOL_VERSION) {
      throw new Refusal('stale-page', 'This page is from another version of the arcade. Reload it.');
    }
    this.needs.gate.checkSpace(visitor.address, visitor.id);
    const attempt = { code, visitor: { id: visitor.id, name: visitor.name }, request };
    for (let look = 0; look < LOOKS; look++) {
      const reservation = (await this.admitHere(attempt)) ?? (await this.admitByLease(attempt, visitor));
      if (reservation) return reservation;
    }
    throw outOfReach(code);
  }

  /** The ids of the players whom this process's rooms know. */
  get players(): string[] {
    return this.open.all().flatMap(({ live }) => live.room.players);
  }

  /** Removes banned and deleted players. A room that shows a struck name is closed, and its players' next join revives it without. */
  enforce(sanctions: Sanctions): void {
    for (const { live } of this.open.all()) {
      for (const [player, deleted] of unwelcome(live.room, sanctions)) live.expel(player, deleted);
      const saved = live.room.save();
      if (withoutStruckNames(saved, sanctions.struck) !== saved) live.retire();
    }
  }

  checkRunning(): void {
    if (this.stopping) throw new Refusal('unavailable', 'The server is restarting. Try again in a moment.');
  }

  /** Rejects if the rooms could not be saved, but stops even so. */
  async stop(): Promise<void> {
    this.stopping = true;
    clearInterval(this.pruning);
    this.load.stop();
    this.quickMatches.stop();
    await this.workers.close();
    // Sockets close last: players hear of all that was saved, and come back to rooms that are free to be taken up.
    await this.open.stop().finally(() => this.sockets.stop());
  }

  private checkBots(code: string, { info }: RoomGame, bots: number): void {
    const playing = this.open.all().flatMap(({ live: { room }, holder }) => {
      const bots = (room.code !== code && room.playing?.playing(true).length) || 0;
      return { holder, bots };
    });
    this.liveRoomNeeds.bots.check(info, { holder: this.open.get(code)?.holder ?? {}, bots }, playing);
  }

  private async admitHere({ code, visitor, request }: RoomJoin): Promise<object | undefined> {
    await this.reviving.get(code);
    if (this.stopping) throw outOfReach(code);
    const open = this.open.get(code);
    return open?.endpoint.reserve(open.live.admit(visitor, request), visitor.id);
  }

  /** The owner is asked even when its lease has lapsed: after an outage of the store all have, and all are alive. */
  private async admitByLease(attempt: RoomJoin, caller: Caller): Promise<object | undefined> {
    const { code } = attempt;
    const lease = await this.needs.store.lease(code, Date.now());
    if (!lease) {
      throw new Refusal('no-such-room', `There is no room ${code}. Check the code, or ask for a new link.`);
    }
    if (lease.owner !== null && lease.owner !== this.owner.id) {
      const reservation = await this.needs.peers?.ask(lease.owner, attempt);
      if (reservation) return reservation;
      if (lease.expiresAt > Date.now() && !this.isFromEarlierRun(lease)) {
        if (!this.needs.peers) this.warnOfOther(code);
        throw outOfReach(code);
      }
    }
    if (!this.open.get(code) && !this.reviving.has(code)) {
      // Or a screen that was left on would keep its room for ever.
      if (attempt.request.screen)
        throw new Refusal('not-now', `Nobody is in room ${code}. A big screen can join once someone is.`);
      this.reviving.set(
        code,
        this.openFor(caller, () => this.revive(lease)).finally(() => this.reviving.delete(code)),
      );
    }
    return this.admitHere(attempt);
  }

  /** A lease under this process's address is from before it restarted, unless it has been renewed since. */
  private isFromEarlierRun({ address, renewedAt }: Lease): boolean {
    return address === this.owner.address && renewedAt <= this.startedAt;
  }

  /** Once is enough: a page that is turned away asks again every two seconds. */
  private warnOfOther(code: string): void {
    if (this.warnedOfOther) return;
    this.warnedOfOther = true;
    this.needs.log.warn(
      { room: code },
      'A room is open on another server, and cannot be joined from here without REDIS_URL. See docs/hosts/cluster.md.',
    );
  }

  /** A process that cannot save a room does not answer for it, so that one that can will take it over. */
  private async answerPeer(attempt: RoomJoin): Promise<object | undefined> {
    const renewedAt = this.open.get(attempt.code)?.live.savedAt ?? Date.now();
    if (Date.now() - renewedAt > this.owner.leaseMs) await this.open.renew();
    return this.open.get(attempt.code)?.live.unsaved ? undefined : this.admitHere(attempt);
  }

  private async adverts(): Promise<PublicRoom[]> {
    const theirs = (await this.needs.peers?.adverts()) ?? [];
    const now = this.needs.now();
    const ours = this.open.all().flatMap(({ live }) => live.advert(now) ?? []);
    // A process that has lost a room may not know it yet. The highest fence is the owner's.
    const all = [...ours, ...theirs].sort((one, other) => one.fence - other.fence);
    return [...new Map(all.map((advert) => [advert.listing.code, advert])).values()];
  }

  private async admitToOpen(code: string, { id, name }: Visitor): Promise<void> {
    const attempt = { code, visitor: { id, name }, request: {} };
    if (await this.admitHere(attempt)) return;
    const owner = (await this.needs.store.lease(code, Date.now()))?.owner;
    if (!owner || !(await this.needs.peers?.ask(owner, attempt))) throw outOfReach(code);
  }

  /** Runs the room that `obtain` gives, if it gives one. It counts from the asking, so that no rush passes a limit. */
  private async openFor(
    { id, address }: Caller,
    obtain: () => Promise<Opening | undefined>,
  ): Promise<boolean> {
    const holder = holderOf(address, id);
    const full = this.quota.fullScope(holder);
    if (full) await this.open.closeIdle((other) => other[full] === holder[full]);
    this.checkRunning();
    const refusal = this.quota.refusal(holder);
    if (refusal) throw refusal;
    const giveBack = this.quota.take(holder);
    let opened = false;
    try {
      const opening = await obtain();
      if (opening) await this.run(opening, holder, giveBack);
      opened = opening !== undefined;
      return opened;
    } finally {
      if (!opened) giveBack();
    }
  }

  private async run({ room, ...start }: Opening, holder: Holder, closed: () => void): Promise<void> {
    const live = new LiveRoom(room, start, this.liveRoomNeeds);
    const endpoint = await this.sockets.open(live.claim, (member, connection) =>
      live.connect(member, connection),
    );
    await endpoint.advertise(live.advert(this.needs.now()));
    const close = (): void => {
      closed();
      endpoint.close();
    };
    this.open.add({ live, holder, endpoint: { ...endpoint, close } });
  }

  /** Takes the room from the store, unless another process is quicker to its lease. */
  private async revive(lease: Lease): Promise<Opening | undefined> {
    const struck = await this.needs.players.struckNames();
    const stored = await this.needs.store.take(this.owner, lease, Date.now());
    if (!stored) return undefined;
    const state = withoutStruckNames(stored.state, struck);
    const { room, voided } = await reviveRoom(lease.code, { ...stored, state }, this.services, this.needs);
    const sanctions = await readSanctions(this.needs.players, room.players);
    for (const [player, deleted] of unwelcome(room, sanctions)) room.expel(player, deleted, this.needs.now());
    return { room, fence: stored.fence, pieces: stored.pieces, movedAt: stored.movedAt, voided };
  }

  private async prune(): Promise<void> {
    try {
      await this.needs.store.prune(Date.now());
    } catch (error) {
      this.needs.log.error({ err: error }, 'Old rooms could not be pruned.');
    }
  }
}

function outOfReach(code: string): Refusal {
  return new Refusal('unavailable', `The server of room ${code} is out of reach. Try again in a moment.`);
}

import type { Json } from '../engine/json.ts';
import type { Options } from '../engine/options.ts';
import { MOST_AT_SCREEN, type Station } from '../engine/stations.ts';
import { LIMITS } from './limits.ts';
import { distinctName, isNameOf } from './namesakes.ts';
import type { JoinRequest } from './protocol.ts';
import { Refusal } from './refusal.ts';

/** Someone who is gone this long gives up their seat, unless their match waits for them. */
export const GONE_MS = 60_000;
/** Someone who is gone this long is not the host, and gets no seat in a new match. */
const AWAY_MS = 10_000;
/** As many as a full room has. */
const KEPT_FORMER = LIMITS.seats + LIMITS.spectators;

export type Departure = 'left' | 'kicked' | 'vanished';

/** Who is asking, as the server knows from their secret token. */
export interface Visitor {
  readonly id: string;
  readonly name: string | null;
}

export interface Member {
  readonly id: number;
  /** The player's id. A bot has none, and nor has a companion. */
  readonly player?: string;
  /** Nobody else in the room has it. */
  name: string;
  readonly bot?: number;
  /** A companion's: the member at whose screen they play. They come and go with that member. */
  readonly via?: number;
  station?: Station;
  team?: number;
  watching: boolean;
  wins: number;
  seriesWins: number;
  /** Their own options for the room's game. */
  opts: Options;
  /** What the host has set for their seat in it. */
  seatOpts?: Options;
  /** What they bring to it, such as a deck. */
  loadout?: Json;
  /** When they were last connected, while they are not. */
  goneSince?: number;
}

/** Someone who has been in the room, and is the same member again if they come back. */
export interface FormerMember
  extends Pick<Member, 'id' | 'player' | 'name' | 'wins' | 'seriesWins' | 'seatOpts'> {
  /** They never said that they were leaving, so they keep their seniority too. */
  readonly vanished: boolean;
}

export interface SavedMembers {
  readonly list: readonly Member[];
  readonly former: readonly FormerMember[];
  readonly nextId: number;
  /** Ids of players who may not come back. */
  readonly kicked: readonly string[];
}

/** Who is in a room, the most senior first, and who has been. */
export class Members {
  list: Member[];
  former: FormerMember[];

  private nextId: number;
  private readonly kicked: string[];

  /** Nobody is connected to a room that has just been opened, so everyone's absence starts now. */
  constructor(saved: SavedMembers, now: number) {
    this.list = saved.list.map((member) => ({ ...member, goneSince: member.bot ? undefined : now }));
    this.former = saved.former.map((member) => ({ ...member }));
    this.nextId = saved.nextId;
    this.kicked = [...saved.kicked];
  }

  get people(): Member[] {
    return this.list.filter((member) => member.player !== undefined);
  }

  /** Those who hold a seat. */
  get seated(): Member[] {
    return this.list.filter((member) => !member.watching);
  }

  /** Present and former members alike. */
  get known(): (Member | FormerMember)[] {
    return [...this.list, ...this.former];
  }

  save(): SavedMembers {
    return { list: this.list, former: this.former, nextId: this.nextId, kicked: this.kicked };
  }

  find(id: number): Member | undefined {
    return this.list.find((member) => member.id === id);
  }

  get(id: number): Member {
    const member = this.find(id);
    if (!member) throw new Refusal('no-such-member', `This room has no member ${id}.`);
    return member;
  }

  /** The most senior person who is here. A host who was only away is the host again on their return. */
  host(now: number): Member | undefined {
    return this.list.find((member) => member.player && !isGone(member, AWAY_MS, now)) ?? this.people.at(0);
  }

  /** Those who would play if a match began now. */
  ready(now: number): Member[] {
    return this.seated.filter((member) => !isGone(member, AWAY_MS, now));
  }

  checkWelcome({ id }: Visitor): void {
    if (this.kicked.includes(id)) throw new Refusal('kicked', 'The host has removed you from this room.');
  }

  /** Gives a player the member that they are or were, or makes them a new one. */
  admit(visitor: Visitor, request: JoinRequest, seats: number, now: number): Member {
    const own = this.list.filter((member) => member.player === visitor.id);
    // Another tab is the same person, unless it comes under a new name while the first is still connected.
    const present = likeliest(own, visitor, request) ?? own.find(({ goneSince }) => goneSince !== undefined);
    if (!present) return this.enter(visitor, request, seats, now);
    if (present.id !== request.member && visitor.name !== null) this.name(present, visitor.name);
    if (present.goneSince !== undefined) {
      this.setGoneSince(present, Math.max(present.goneSince, now - GONE_MS + AWAY_MS));
    }
    return present;
  }

  addBot(level: number, seats: number): Member {
    this.checkSpace(false, seats);
    let number = 1;
    while (this.known.some(({ name }) => name === `Bot ${number}`)) number++;
    const bot = { ...this.newcomer(), name: `Bot ${number}`, bot: level, watching: false, opts: {} };
    this.list.push(bot);
    return bot;
  }

  companionsOf({ id }: Member): Member[] {
    return this.list.filter(({ via }) => via === id);
  }

  takeStation(member: Member, station: Station, seats: number): void {
    if (member.watching) throw new Refusal('not-now', 'A spectator cannot share their screen with a player.');
    const atScreen = [member, ...this.companionsOf(member)];
    if (atScreen.some((other) => other.station === station)) return;
    if (member.station === undefined) {
      member.station = station;
      return;
    }
    if (atScreen.length >= MOST_AT_SCREEN)
      throw new Refusal('room-full', `At most ${MOST_AT_SCREEN} people can play at one screen.`);
    this.checkSpace(false, seats);
    const companion: Member = { ...this.newcomer(), via: member.id, station, watching: false, opts: {} };
    this.name(companion, `P${companion.id}`);
    this.list.push(companion);
  }

  /** Notes that a member's page has connected, or since when it has not been. */
  setGoneSince(member: Member, since: number | undefined): void {
    for (const atScreen of [member, ...this.companionsOf(member)]) atScreen.goneSince = since;
  }

  setWatching(member: Member, watching: boolean, seats: number): void {
    if (member.watching !== watching) this.checkSpace(watching, seats);
    member.watching = watching;
  }

  remove(member: Member, how: Departure = 'left'): void {
    this.list = this.list.filter((other) => other !== member);
    const { id, player, name, wins, seriesWins, seatOpts } = member;
    if (!player) return;
    if (how === 'kicked') this.kicked.push(player);
    const vanished = how === 'vanished';
    this.former = [...this.former, { id, player, name, wins, seriesWins, seatOpts, vanished }].slice(
      -KEPT_FORMER,
    );
  }

  private enter(visitor: Visitor, request: JoinRequest, seats: number, now: number): Member {
    const watching = request.watch === true;
    this.checkSpace(watching, seats);
    const own = this.former.filter(({ player }) => player === visitor.id);
    const former = likeliest(own, visitor, request) ?? own.at(-1);
    const { id, name, wins, seriesWins } = former ?? this.newcomer();
    const member = {
      id,
      player: visitor.id,
      name,
      wins,
      seriesWins,
      watching,
      opts: {},
      seatOpts: former?.seatOpts,
      goneSince: now,
    };
    this.former = this.former.filter((other) => other !== former);
    // The arcade's own shorthand needs no translation.
    this.name(member, visitor.name ?? `P${id}`);
    const junior = former?.vanished ? this.list.findIndex((other) => other.id > id) : -1;
    this.list.splice(junior < 0 ? this.list.length : junior, 0, member);
    return member;
  }

  private newcomer(): Pick<Member, 'id' | 'name' | 'wins' | 'seriesWins'> {
    return { id: this.nextId++, name: '', wins: 0, seriesWins: 0 };
  }

  private name(member: Member, wanted: string): void {
    if (isNameOf(member.name, wanted)) return;
    const taken = this.known.flatMap(({ id, name }) => (id === member.id ? [] : name));
    member.name = distinctName(wanted, taken);
  }

  private checkSpace(watching: boolean, seats: number): void {
    const seated = this.seated.length;
    if (!watching && seated >= seats)
      throw new Refusal('room-full', `This room is full: all ${seats} seats are taken.`);
    if (watching && this.list.length - seated >= LIMITS.spectators) {
      throw new Refusal('room-full', `This room is full: it has ${LIMITS.spectators} spectators.`);
    }
  }
}

/** Whether a member has had no connection for so many milliseconds. */
export function isGone({ goneSince }: Member, milliseconds: number, now: number): boolean {
  return goneSince !== undefined && now - goneSince >= milliseconds;
}

/** Of one player's members, the one that a page says it was, or else that has its name. */
function likeliest<Own extends Pick<Member, 'id' | 'name'>>(
  own: readonly Own[],
  visitor: Visitor,
  request: JoinRequest,
): Own | undefined {
  return (
    own.find(({ id }) => id === request.member) ??
    own.find(({ name }) => visitor.name === null || isNameOf(name, visitor.name))
  );
}

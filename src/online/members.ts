import type { Options } from '../engine/options.ts';
import type { Deck } from '../engine/table/contract.ts';
import { LIMITS } from './limits.ts';
import type { JoinRequest, MemberView } from './protocol.ts';
import { Refusal } from './refusal.ts';

/** Someone who is gone this long forfeits, and leaves the room. */
const GONE_MS = 60_000;
/** Someone who is gone this long is no longer waited for: they are not the host, and get no seat in a new match. */
const AWAY_MS = 10_000;

/** More than the chat, a match and the last results are likely to name. */
const KEPT_FORMER = 100;

/** Who is asking, as the server knows from their secret token. */
export interface Visitor {
  readonly id: string;
  readonly name: string | null;
}

export interface Member {
  readonly id: number;
  /** The player's id; a bot has none. */
  readonly player?: string;
  name: string;
  readonly bot?: number;
  watching: boolean;
  muted: boolean;
  wins: number;
  seriesWins: number;
  /** Their own options for the room's game. */
  opts: Options;
  deck?: Deck | string;
  /** When they were last connected, while they are not. */
  goneSince?: number;
}

export interface SavedMembers {
  readonly list: readonly Member[];
  readonly nextId: number;
  /** Ids of players who may not come back. */
  readonly kicked: readonly string[];
  /** The latest people to have left. Their names outlast them in the room, and may have to be replaced. */
  readonly former?: readonly Pick<Member, 'id' | 'player'>[];
}

/** Who is in a room, earliest first. */
export class Members {
  list: Member[];

  private nextId: number;
  private readonly kicked: Set<string>;
  private former: NonNullable<SavedMembers['former']>;

  /** Nobody is connected to a room that has just been opened, so everyone's minute starts now. */
  constructor(saved: SavedMembers, now: number) {
    this.list = saved.list.map((member) => ({ ...member, goneSince: member.player ? now : undefined }));
    this.nextId = saved.nextId;
    this.kicked = new Set(saved.kicked);
    this.former = saved.former ?? [];
  }

  get people(): Member[] {
    return this.list.filter((member) => member.player !== undefined);
  }

  /** Those who hold a seat. */
  get seated(): Member[] {
    return this.list.filter((member) => !member.watching);
  }

  save(): SavedMembers {
    return { list: this.list, nextId: this.nextId, kicked: [...this.kicked], former: this.former };
  }

  views(): MemberView[] {
    return this.list.map(({ id, name, bot, watching, goneSince, muted, wins, seriesWins }) => {
      return { id, name, bot, watching, connected: goneSince === undefined, muted, wins, seriesWins };
    });
  }

  find(id: number): Member | undefined {
    return this.list.find((member) => member.id === id);
  }

  get(id: number): Member {
    const member = this.find(id);
    if (!member) throw new Refusal('no-such-member', `This room has no member ${id}.`);
    return member;
  }

  /** The earliest person who is here. A host who comes back within their minute is the host again. */
  host(now: number): Member | undefined {
    return this.list.find((member) => member.player && isHere(member, now)) ?? this.people.at(0);
  }

  /** Those who would play if a match began now. */
  ready(now: number): Member[] {
    return this.seated.filter((member) => isHere(member, now));
  }

  /** Those whose minute is up. */
  overdue(now: number): Member[] {
    return this.list.filter(({ goneSince }) => goneSince !== undefined && now - goneSince >= GONE_MS);
  }

  /** Gives a player the member that they already are, or makes them a new one. */
  admit(visitor: Visitor, request: JoinRequest, seats: number, now: number): Member {
    const own = this.list.filter((member) => member.player === visitor.id);
    // Another tab is the same person, unless it comes under a new name while the first is still connected.
    const known =
      own.find(({ id }) => id === request.member) ??
      own.find(({ name }) => name === visitor.name || visitor.name === null) ??
      own.find(({ goneSince }) => goneSince !== undefined);
    if (known) {
      if (known.id !== request.member) known.name = visitor.name ?? known.name;
      if (known.goneSince !== undefined) known.goneSince = Math.max(known.goneSince, now - GONE_MS + AWAY_MS);
      return known;
    }
    if (this.kicked.has(visitor.id)) throw new Refusal('kicked', 'The host has removed you from this room.');
    const watching = request.watch === true;
    this.checkSpace(watching, seats);
    // The arcade's own shorthand, which needs no translation.
    const name = visitor.name ?? `P${this.nextId}`;
    return this.add({ player: visitor.id, name, watching, goneSince: now });
  }

  addBot(level: number, seats: number): Member {
    this.checkSpace(false, seats);
    let number = 1;
    while (this.list.some(({ name }) => name === `Bot ${number}`)) number++;
    return this.add({ name: `Bot ${number}`, bot: level, watching: false });
  }

  setWatching(member: Member, watching: boolean, seats: number): void {
    if (member.watching !== watching) this.checkSpace(watching, seats);
    member.watching = watching;
  }

  remove(member: Member, forGood: boolean): void {
    this.list = this.list.filter((other) => other !== member);
    const { id, player } = member;
    if (!player) return;
    this.former = [...this.former, { id, player }].slice(-KEPT_FORMER);
    if (forGood) this.kicked.add(player);
  }

  private checkSpace(watching: boolean, seats: number): void {
    const seated = this.seated.length;
    if (!watching && seated >= seats)
      throw new Refusal('room-full', `This room is full: all ${seats} seats are taken.`);
    if (watching && this.list.length - seated >= LIMITS.spectators) {
      throw new Refusal('room-full', `This room is full: it has ${LIMITS.spectators} spectators.`);
    }
  }

  private add(who: Pick<Member, 'player' | 'name' | 'bot' | 'watching' | 'goneSince'>): Member {
    const member = { ...who, id: this.nextId++, muted: false, wins: 0, seriesWins: 0, opts: {} };
    this.list.push(member);
    return member;
  }
}

function isHere({ goneSince }: Member, now: number): boolean {
  return goneSince === undefined || now - goneSince < AWAY_MS;
}

import type { Visitor } from '../../room/members.ts';
import { Refusal } from '../../room/refusal.ts';
import type { LiveRoom, PublicRoom, Seeking } from './live-room.ts';
import type { Peers } from './peers.ts';

/** How far apart two ratings may be at once, and how much further for each second that someone has waited. */
const NEAR = 200;
const WIDER_A_SECOND = 60;
const LOOK_EVERY_MS = 1000;

/** A player, and the address that they ask from. */
export interface Caller extends Visitor {
  readonly address: string;
}

export interface QuickMatchNeeds {
  readonly peers?: Peers;
  rating(game: string, player: string): Promise<number>;
  /** The public rooms of every process. */
  adverts(): Promise<PublicRoom[]>;
  /** This process's rooms. */
  rooms(): LiveRoom[];
  /** To a room that is open. */
  admit(code: string, visitor: Visitor): Promise<unknown>;
  /** Makes a room that gathers for a game, and gives its code. */
  create(game: string, caller: Caller, seeking: Seeking): Promise<string>;
  now(): number;
}

/** The rooms that would suit a player now, the nearest in rating first. Of two who wait, it is the later who moves. */
export function suiting(adverts: readonly PublicRoom[], game: string, own: Seeking, now: number): string[] {
  const gap = ({ seeking }: PublicRoom): number => Math.abs((seeking?.rating ?? own.rating) - own.rating);
  return adverts
    .filter((advert) => {
      const { listing, gathering, seeking } = advert;
      if (!gathering || listing.game !== game) return false;
      if (!seeking) return true;
      const isEarlier =
        seeking.since < own.since || (seeking.since === own.since && seeking.player < own.player);
      return (
        (isEarlier || own.since === now) &&
        gap(advert) <= NEAR + (WIDER_A_SECOND * (now - seeking.since)) / 1000
      );
    })
    .sort((a, b) => gap(a) - gap(b))
    .map(({ listing }) => listing.code);
}

/** Brings together those who ask for a match with anyone: the near in rating at once, and others as they wait. */
export class QuickMatches {
  private readonly needs: QuickMatchNeeds;
  private readonly timer = setInterval(() => this.widen(), LOOK_EVERY_MS);
  /** They are found one at a time, or two people who ask at once would each wait alone. */
  private last: Promise<unknown> = Promise.resolve();
  private widening = false;

  constructor(needs: QuickMatchNeeds) {
    this.needs = needs;
  }

  /** Puts a player in a room where others wait for a game, or in a new one, and gives its code. */
  find(game: string, caller: Caller): Promise<string> {
    return this.inTurn(async () => {
      const rating = await this.needs.rating(game, caller.id);
      const adverts = await this.needs.adverts();
      const now = Date.now();
      const seeking = { rating, since: now, player: caller.id };
      const code = await this.enterFirst(suiting(adverts, game, seeking, now), caller);
      return code ?? this.needs.create(game, caller, seeking);
    });
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.last.then(() => this.needs.peers?.inTurn('quick-match', work) ?? work());
    this.last = done.catch(() => undefined);
    return done;
  }

  private async enterFirst(codes: readonly string[], visitor: Visitor): Promise<string | undefined> {
    for (const code of codes) {
      try {
        await this.needs.admit(code, visitor);
        return code;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return undefined;
  }

  /** Sends each who waits alone to a room that has come within reach. */
  private widen(): void {
    const { needs } = this;
    const waiting = needs.rooms().filter((live) => live.seeking && live.room.loneSeeker(needs.now()));
    if (this.widening || waiting.length === 0) return;
    this.widening = true;
    void this.inTurn(async () => {
      const adverts = await needs.adverts();
      for (const live of waiting) {
        const { room, seeking } = live;
        const [seeker, game] = [room.loneSeeker(needs.now()), room.listing(needs.now())?.game];
        if (!seeker || !seeking || !game) continue;
        const others = adverts.filter(({ listing, seeking }) => listing.code !== room.code && seeking);
        const code = await this.enterFirst(suiting(others, game, seeking, Date.now()), seeker);
        if (code) live.moveTo(code);
      }
    })
      // The store is away, as the rooms have logged, and the next look will do.
      .catch(() => undefined)
      .finally(() => {
        this.widening = false;
      });
  }
}

// What passes between a player and their rivals, apart from items.

import type { Letter, OutgoingLetter } from 'coinop';
import {
  chargeOf,
  leagueAttack,
  partyAttack,
  ROYALE_MOST_SENT,
  type RuleSet,
  royaleAttack,
} from './attack.ts';
import type { Garbage } from './garbage.ts';
import { MAX_HANDICAP, type Settings } from './options.ts';
import type { Clear } from './scoring.ts';
import { TICK_RATE, ticksIn } from './timing.ts';

/** So many of a League game's first pieces cancel twice their attack. */
const OPENING_PIECES = 14;
const ROYALE_MOST_WAITING = 12;

/** Per cent of the rows that a seat sends and takes, by its handicap from the hardest to the kindest. */
const SENT_SHARES = [25, 50, 75, 100, 150, 200, 300];
const TAKEN_SHARES = [200, 150, 125, 100, 70, 45, 25];

/** Scales rows by a percentage, and carries what is left of a row on to the next time. */
class Share {
  private readonly percent: number;
  private hundredths = 0;

  constructor(percent: number) {
    this.percent = percent;
  }

  of(rows: number): number {
    const all = this.hundredths + rows * this.percent;
    this.hundredths = all % 100;
    return Math.floor(all / 100);
  }
}

export class Battle {
  readonly rules: RuleSet;
  /** From this tick on, attacks grow. Party has no margin. */
  readonly marginTick: number;
  badges = 0;
  /** How many rivals aim at this seat. */
  attackers = 0;
  private readonly garbage: Garbage;
  private readonly travelTicks: number;
  private readonly sent: Share;
  private readonly taken: Share;

  constructor(settings: Settings, garbage: Garbage, hasMargin: boolean) {
    this.rules = settings.rules as RuleSet;
    this.marginTick = hasMargin ? settings.attackMargin * TICK_RATE : Number.MAX_SAFE_INTEGER;
    this.garbage = garbage;
    this.travelTicks = this.rules === 'party' ? 0 : ticksIn(settings.garbageTravel);
    this.sent = new Share(SENT_SHARES[settings.handicap + MAX_HANDICAP]);
    this.taken = new Share(TAKEN_SHARES[settings.handicap + MAX_HANDICAP]);
  }

  ticksPastMargin(tick: number): number {
    return Math.max(0, tick - this.marginTick);
  }

  /** The rows of each attack that a clear makes: any charge that it released, and then its own. */
  attacksOf(clear: Clear, tick: number, dug: boolean): number[] {
    if (clear.lines === 0) return [];
    if (this.rules === 'party') return [partyAttack(clear)];
    const own = leagueAttack(clear, this.ticksPastMargin(tick), dug);
    if (this.rules === 'league') return [...chargeOf(clear.broken), own];
    let room = ROYALE_MOST_SENT;
    const charge = chargeOf(clear.broken).map((rows) => royaleAttack(rows, 0, this.badges));
    return [...charge, royaleAttack(own, this.attackers, this.badges)].map((rows) => {
      const allowed = Math.min(rows, room);
      room -= allowed;
      return allowed;
    });
  }

  /** Sets an attack of the `piece`th piece against the garbage that waits, and sends what is left. */
  fire(rows: number, piece: number, outbox: OutgoingLetter[]): void {
    const left = this.garbage.cancel(rows);
    if (this.rules !== 'party' && piece <= OPENING_PIECES) this.garbage.cancel(rows);
    const data = this.sent.of(left);
    if (data > 0) outbox.push({ to: 'aim', type: 'garbage', data });
  }

  /** Reads a letter that has a count in it, and gives the sound for it if it has one. */
  read({ type, data }: Letter, tick: number): string | undefined {
    if (typeof data !== 'number' || !Number.isInteger(data) || data < 0) return undefined;
    if (type === 'attackers') this.attackers = data;
    if (type === 'knockout') {
      this.badges += data;
      return 'powerUp';
    }
    if (type !== 'garbage') return undefined;
    const room = this.rules === 'royale' ? ROYALE_MOST_WAITING - this.garbage.pending : Infinity;
    const rows = Math.min(room, this.taken.of(data));
    if (rows <= 0) return undefined;
    this.garbage.add(rows, tick + this.travelTicks);
    return 'garbageIncoming';
  }
}

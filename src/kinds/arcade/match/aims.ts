import { SELF } from '../../../engine/input.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Aim } from '../contract.ts';
import type { AimChange } from '../replay.ts';
import type { Mail } from '../runner.ts';
import { ATTACKERS, type Knockouts } from './knockouts.ts';
import type { AimUpdate, MatchSetup } from './messages.ts';
import type { ArcadeSeat } from './seat.ts';

const AIM_STREAM = 1;
/** Bots from this level take these aims, by seat. Gentler ones share their letters out evenly. */
const CUNNING_LEVEL = 3;
const BOT_AIMS: readonly Aim[] = ['random', 'payback', 'even', 'knockouts'];

interface Sight {
  aim: Aim;
  /** The rival whom the next letter will reach. */
  at?: ArcadeSeat;
  /** How many it was last told are aiming at it. */
  attackers: number;
  readonly changes: AimChange[];
}

/** Keeps each seat's aim on a living rival. */
export class Aims {
  private readonly seats: readonly ArcadeSeat[];
  private readonly knockouts: Knockouts;
  private readonly rng: Rng;
  private readonly sights: readonly Sight[];
  private readonly tickRate: number;
  /** The second of the match in which the weakest were last looked for. */
  private second = -1;

  constructor(seats: readonly ArcadeSeat[], setup: MatchSetup, knockouts: Knockouts, tickRate: number) {
    this.seats = seats;
    this.knockouts = knockouts;
    this.tickRate = tickRate;
    this.rng = new Rng(setup.seed, AIM_STREAM);
    this.sights = setup.seats.map(({ bot = 0 }, seat) => {
      return {
        aim: bot < CUNNING_LEVEL ? 'even' : BOT_AIMS[seat % BOT_AIMS.length],
        attackers: 0,
        changes: [],
      };
    });
  }

  choose(seat: ArcadeSeat, aim: Aim): void {
    const sight = this.sights[seat.number];
    if (aim === sight.aim) return;
    sight.aim = aim;
    this.moveOn(seat);
  }

  /** Who gets a letter that was written with `target` selected: one rival, or none if none is left. */
  take(seat: ArcadeSeat, target: number): ArcadeSeat[] {
    const sight = this.sights[seat.number];
    this.follow(seat, target);
    const { at } = sight;
    if (sight.aim !== 'knockouts') this.moveOn(seat);
    return at ? [at] : [];
  }

  /** Brings every aim up to date at a tick, and gives those that have changed. */
  review(tick: number): AimUpdate[] {
    const second = Math.floor(tick / this.tickRate);
    const updates: AimUpdate[] = [];
    for (const seat of this.seats) {
      const sight = this.sights[seat.number];
      if (seat.ending) sight.at = undefined;
      else if (sight.aim === 'knockouts' && second !== this.second) this.moveOn(seat);
      else this.follow(seat, seat.target);
      const last = sight.changes.at(-1);
      const at = sight.at?.number ?? SELF;
      if (last?.[1] === sight.aim && last[2] === at) continue;
      sight.changes.push([tick, sight.aim, at]);
      updates.push({ kind: 'aim', seat: seat.number, tick, aim: sight.aim, at });
    }
    this.second = second;
    return updates;
  }

  /** A letter for each seat that wants to know how many aim at it, and does not. */
  news(tick: number): [ArcadeSeat, Mail][] {
    const letters: [ArcadeSeat, Mail][] = [];
    const counts = this.seats.map(() => 0);
    for (const { at } of this.sights) if (at) counts[at.number]++;
    for (const seat of this.seats) {
      if (seat.ending || !seat.runner.game.aimRules?.news) continue;
      const [sight, data] = [this.sights[seat.number], counts[seat.number]];
      if (data === sight.attackers) continue;
      sight.attackers = data;
      letters.push([seat, { kind: 'letter', tick, letter: { from: seat.number, type: ATTACKERS, data } }]);
    }
    return letters;
  }

  /** Every change of a seat's aim so far. */
  changesOf(seat: number): readonly AimChange[] {
    return this.sights[seat].changes;
  }

  /** How every aim stands, for a page that joins. */
  history(): AimUpdate[] {
    return this.sights.flatMap(({ changes }, seat) =>
      changes.slice(-1).map(([tick, aim, at]) => ({ kind: 'aim' as const, seat, tick, aim, at })),
    );
  }

  recall({ seat, tick, aim, at }: AimUpdate): void {
    const sight = this.sights[seat];
    sight.changes.push([tick, aim, at]);
    // Whatever it was last told, it is told again.
    Object.assign(sight, { aim, at: this.seats[at], attackers: -1 });
  }

  /** Turns to the rival whom the aim names, if it names one, and away from any who is out. */
  private follow(seat: ArcadeSeat, target: number): void {
    const sight = this.sights[seat.number];
    const named =
      sight.aim === 'payback' ? this.knockouts.lastAttackerOf(seat) : sight.aim === 'chosen' ? target : SELF;
    const rival = named === undefined || named === SELF ? undefined : this.seats[named];
    if (rival && !rival.ending && seat.opposes(rival)) sight.at = rival;
    else if (!sight.at || sight.at.ending) this.moveOn(seat);
  }

  /** Finds another rival. An aim that names nobody just now goes round them in turn. */
  private moveOn(seat: ArcadeSeat): void {
    const sight = this.sights[seat.number];
    const living = this.seats.filter((other) => !other.ending && seat.opposes(other));
    const after = (sight.at ?? seat).number;
    const next = living.find(({ number }) => number > after) ?? living.at(0);
    if (next && sight.aim === 'random') sight.at = this.rng.pick(living);
    else if (next && sight.aim === 'knockouts')
      sight.at = weakest(living, sight.at?.ending ? next : (sight.at ?? next));
    else sight.at = next;
  }
}

/** It stays with `first` unless another is in more danger. */
function weakest(seats: readonly ArcadeSeat[], first: ArcadeSeat): ArcadeSeat {
  const dangerOf = ({ runner }: ArcadeSeat): number => runner.game.dangerLevel ?? 0;
  return seats.reduce((worst, seat) => (dangerOf(seat) > dangerOf(worst) ? seat : worst), first);
}

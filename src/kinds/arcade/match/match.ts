import { type Frame, type Input, NO_INPUT, toFrame } from '../../../engine/input.ts';
import { countTicks } from '../../../engine/spans.ts';
import { BEAT_MS } from '../../../room/kind.ts';
import type { Ending } from '../../../room/protocol.ts';
import { Refusal } from '../../../room/refusal.ts';
import { type ArcadeGameClass, type Goal, tickRateOf } from '../contract.ts';
import { MatchMail } from './mail.ts';
import type { Batch, MatchSetup, MatchUpdate } from './messages.ts';
import { SLOWEST_RELAY_MS } from './pace.ts';
import { newPlaces, survivors } from './places.ts';
import { ArcadeSeat, startRunner } from './seat.ts';
import { Timetable } from './timetable.ts';

/** A seat this far behind is played for, with empty input. */
const STALL_MS = 2000;
/** How far ahead of the clock a batch may reach, since a page only estimates it. */
const EARLY_MS = 500;
/** By this time a page has heard that the clock moved, or has lost its connection. */
const HEARING_MS = 10_000;

/** A bot plays at most this much of its game at a time. */
const THOUGHT_MS = 300;
/** A match ends once its seats' logs have this many bytes, so that its replay is within the limit of a file. */
const MOST_LOG_BYTES = 160_000_000;

/** A game's rules threw. */
export interface Fault {
  readonly seat: number;
  readonly error: unknown;
}

/**
 * The authority of an arcade match. It plays every seat from its inputs, and alone decides letters and places.
 * It has no socket, timer or database: each call takes the time, and `takeUpdates` gives what to tell and to journal.
 */
export class Match {
  readonly setup: MatchSetup;
  readonly seats: readonly ArcadeSeat[];
  /** For the host's log: whoever reads them removes them. */
  readonly faults: Fault[] = [];
  /** How many times a seat has been played for. */
  forcedStalls = 0;
  readonly timetable: Timetable;
  readonly mail: MatchMail;
  /** How many ticks are due. It never falls, even when the clock is moved. */
  due = 0;

  private readonly goal: Goal;
  private readonly bots: ((() => Frame) | undefined)[];
  private updates: MatchUpdate[] = [];
  /** The bots that have ticks to play for the coming relay, the furthest behind last. */
  private thinkers: ArcadeSeat[] = [];
  private comingRelay?: number;
  /** How far the clock has lately been moved back, and until when a page may not have heard of that. */
  private moved = { by: 0, heardAt: 0 };

  /** `offeredMs` is how often the process can afford to relay, here and in `advance`. */
  constructor(Game: ArcadeGameClass, setup: MatchSetup, offeredMs: number = SLOWEST_RELAY_MS) {
    this.setup = setup;
    this.goal = Game.goal ?? 'score';
    this.seats = setup.seats.map(({ team }, seat) => new ArcadeSeat(startRunner(Game, setup, seat), team));
    this.bots = this.seats.map(({ runner, number }) => {
      const level = setup.seats[number].bot;
      if (level === undefined || !Game.bot) return undefined;
      // Made on its first tick, so that all of a bot's work is done in `think`.
      let bot: (() => Input) | undefined;
      return () => {
        bot ??= Game.bot?.(runner.game, level);
        return toFrame(bot?.() ?? 0, () => this.mail.rivals.chosenBy(number));
      };
    });
    this.timetable = new Timetable(Number.POSITIVE_INFINITY, tickRateOf(Game), this.seats.length, offeredMs);
    this.mail = new MatchMail(Game, {
      setup,
      seats: this.seats,
      clock: this.timetable,
      people: this.seats.filter(({ number }) => !this.bots[number]),
      tell: (...updates) => this.updates.push(...updates),
      fail: (seat, error) => this.fail(seat, error),
    });
  }

  /** Takes in one update of its journal. */
  recall(update: MatchUpdate): void {
    this.mail.recall(update);
    if ('seat' in update) this.seats[update.seat].recall(update);
  }

  /** Counts down to the first tick, or to where the journal that it has recalled ends. */
  begin(now: number): this {
    this.mail.recover();
    this.due = Math.max(...this.seats.map((seat) => seat.tick));
    this.timetable.countDown(this.due, now);
    this.updates.push(this.timetable.clockUpdate);
    return this;
  }

  get finished(): boolean {
    return this.seats.every((seat) => seat.place !== undefined);
  }

  /** What has been decided since the last call. */
  takeUpdates(): MatchUpdate[] {
    // A bot's ticks must not be journalled without the letters that they wrote.
    if (this.mail.hasUnsent) this.settle();
    const { updates } = this;
    this.updates = [];
    return updates;
  }

  /** Takes a player's next ticks, to be played when they are due. A refusal also makes the page start again. */
  receive(number: number, batch: Batch, now: number): void {
    const seat = this.seats[number];
    // These cross with the server's updates all the time, and are nobody's fault.
    if (batch.epoch !== seat.epoch || seat.ending) return;
    const until = batch.from + countTicks(batch.inputs);
    const refusal = this.faultIn(batch, seat, until, now);
    if (refusal) {
      this.raiseEpoch(seat);
      throw refusal;
    }
    seat.accept(batch.inputs, until);
  }

  /** Plays whatever input is due. Call it every beat. */
  advance(now: number, offeredMs: number = SLOWEST_RELAY_MS): void {
    this.keepTime(now);
    if (this.timetable.followOffer(offeredMs, now)) this.updates.push(this.timetable.paceUpdate);
    const stalledAt = this.timetable.ticksDue(now - STALL_MS);
    for (const seat of this.seats) {
      if (!seat.ending && !this.bots[seat.number]) this.play(seat);
      if (!seat.ending && seat.tick < stalledAt) {
        this.forcedStalls++;
        this.fill(seat);
      }
    }
    this.settle();
    this.mail.reviewAims(this.due);
    this.wakeBots(now);
    if (this.seats.reduce((sum, seat) => sum + seat.logBytes, 0) > MOST_LOG_BYTES) this.stop(now);
  }

  /** Plays one bot towards the last beat, or says that none waits. A bot that gets no time stalls, as a player would. */
  think(): boolean {
    const seat = this.thinkers.pop();
    if (!seat || seat.ending) return seat !== undefined;
    this.play(seat);
    if (seat.tick < this.due) this.thinkers.push(seat);
    return true;
  }

  /** A new connection takes over a seat, from now. Whatever an older one still sends is void. */
  reclaim(number: number, now: number): void {
    const seat = this.seats[number];
    this.keepTime(now);
    if (!seat.ending) this.play(seat);
    if (!seat.ending) this.fill(seat);
    this.settle();
  }

  forfeit(number: number): void {
    this.end(this.seats[number], 'forfeit');
    this.settle();
  }

  /** Ends the match as if its time had run out. */
  stop(now: number): void {
    this.keepTime(now);
    for (const seat of this.seats) {
      if (!seat.ending) this.play(seat);
      this.end(seat, 'time');
    }
    this.settle();
  }

  private faultIn(batch: Batch, seat: ArcadeSeat, until: number, now: number): Refusal | undefined {
    if (batch.from !== seat.accepted) {
      return new Refusal('bad-message', `The seat's next tick is ${seat.accepted}, not ${batch.from}.`);
    }
    if (batch.inputs.some(({ target }) => target >= this.seats.length)) {
      return new Refusal('bad-message', `A target must be one of the match's ${this.seats.length} seats.`);
    }
    if (until > this.timetable.ticksDue(now + EARLY_MS + this.unheardShift(now))) {
      return new Refusal(
        'too-early',
        `Input for tick ${until - 1} came at tick ${this.timetable.ticksDue(now)}.`,
      );
    }
    return undefined;
  }

  /** Bots play in the beat before a relay, so that their updates cost no message of its own. */
  private wakeBots(now: number): void {
    // Half a beat further ahead, since a timer may fire a little early.
    const relay = this.timetable.relaysBy(now + Math.min(BEAT_MS, this.timetable.pace.relayMs) * 1.5);
    if (relay === this.comingRelay) return;
    this.comingRelay = relay;
    this.thinkers = this.seats.filter(({ number, ending }) => this.bots[number] && !ending);
    this.thinkers.sort((one, other) => other.tick - one.tick);
  }

  private keepTime(now: number): void {
    const shift = this.timetable.skipStall(now);
    if (shift > 0) {
      this.moved = { by: this.unheardShift(now - shift - BEAT_MS) + shift, heardAt: now + HEARING_MS };
      this.updates.push(this.timetable.clockUpdate);
    }
    this.due = Math.min(this.setup.maxTicks, Math.max(this.due, this.timetable.ticksDue(now)));
  }

  /** Pages play on by the old clock until they hear of the new one. */
  private unheardShift(now: number): number {
    return now < this.moved.heardAt ? this.moved.by : 0;
  }

  /** Plays a seat as far as its input, or its bot, and the clock allow. */
  private play(seat: ArcadeSeat): void {
    const bot = this.bots[seat.number];
    if (bot) this.run(seat, bot, Math.min(this.due - seat.tick, this.timetable.ticksIn(THOUGHT_MS)));
    else for (const span of seat.takeWaiting(this.due)) this.run(seat, () => span, span.ticks);
    this.conclude(seat);
  }

  /** Plays a seat right up to now with empty input. Stopping any earlier, its page would stall again at once. */
  private fill(seat: ArcadeSeat): void {
    const idle = { ...NO_INPUT, target: seat.target };
    this.run(seat, () => idle, this.due - seat.tick);
    this.conclude(seat);
    this.raiseEpoch(seat);
  }

  private run(seat: ArcadeSeat, input: () => Frame, ticks: number): void {
    const { runner } = seat;
    try {
      for (let count = 0; count < ticks && !runner.game.over && !seat.ending; count++) {
        seat.step(input());
        this.mail.collect(seat);
        if (this.timetable.isHashed(runner.tick)) {
          this.updates.push({ kind: 'hash', seat: seat.number, tick: runner.tick, hash: runner.hash() });
        }
      }
    } catch (error) {
      this.commit(seat);
      this.fail(seat, error);
    }
  }

  private commit(seat: ArcadeSeat): void {
    const packed = seat.commit();
    if (packed) this.updates.push({ kind: 'inputs', seat: seat.number, packed });
  }

  private conclude(seat: ArcadeSeat): void {
    this.commit(seat);
    if (seat.runner.game.over) this.end(seat, 'over');
    else if (seat.tick >= this.setup.maxTicks) this.end(seat, 'time');
  }

  private raiseEpoch(seat: ArcadeSeat): void {
    seat.beginEpoch(seat.epoch + 1);
    this.updates.push({ kind: 'epoch', seat: seat.number, epoch: seat.epoch });
  }

  private fail(seat: ArcadeSeat, error: unknown): void {
    this.faults.push({ seat: seat.number, error });
    this.end(seat, 'error');
  }

  private end(seat: ArcadeSeat, ending: Ending): void {
    if (seat.ending) return;
    seat.ending = ending;
    seat.by = ending === 'over' ? this.mail.knockouts.creditFor(seat) : undefined;
    this.updates.push({ kind: 'end', seat: seat.number, tick: seat.tick, ending, by: seat.by });
    this.mail.postKnockout(seat, this.due);
  }

  /** Draws the consequences of the ticks just played: mail and places. */
  private settle(): void {
    this.mail.send(this.due);
    if (!this.seats.some((seat) => seat.ending)) return;
    if (this.seats.some((seat) => seat.ending && !seat.place)) this.announcePlaces();
    if (this.goal === 'survive') this.crownSurvivors();
  }

  private announcePlaces(): void {
    for (const [seat, place] of newPlaces(this.goal, this.seats)) {
      this.seats[seat].place = place;
      this.updates.push({ kind: 'place', seat, place });
    }
  }

  private crownSurvivors(): void {
    const last = survivors(this.seats);
    for (const seat of last) this.end(seat, 'survived');
    if (last.length > 0) this.announcePlaces();
  }
}

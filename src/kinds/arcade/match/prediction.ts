import type { Frame, Span } from '../../../engine/input.ts';
import { countTicks, framesOf, record, takeTicks } from '../../../engine/spans.ts';
import type { Mail, Runner } from '../runner.ts';
import type { Follower } from './follower.ts';
import { Idleness } from './idleness.ts';
import type { Batch } from './messages.ts';
import type { Timetable } from './timetable.ts';

const SETTLING_MS = 1000;

/**
 * The player's own board, which never waits for the network: the seat as the server has confirmed it,
 * plus the input that is still on its way. A late update, a stall and a reconnection all mend it the same way.
 */
export class Prediction {
  runner: Runner;
  /** The next tick to play. It goes on after the game looks over, since a late update may yet save it. */
  tick: number;
  /** The first tick at which its hash was not the server's. */
  divergedAt?: number;

  private readonly confirmed: Follower;
  private readonly timetable: Timetable;
  private readonly idleness = new Idleness();
  private epoch = 0;
  private unconfirmed: Span[] = [];
  private unsent: Span[] = [];
  private readonly hashes = new Map<number, number>();
  /** The unsent ticks wrote a letter. */
  private wrote = false;
  private suspect?: number;
  private outdated = false;
  private threw = false;

  constructor(confirmed: Follower, timetable: Timetable) {
    this.confirmed = confirmed;
    this.timetable = timetable;
    this.runner = confirmed.runner.clone();
    this.tick = confirmed.committed;
  }

  /** Plays one tick, and says whether the game took it. */
  play(frame: Frame): boolean {
    record(this.unconfirmed, frame);
    record(this.unsent, frame);
    this.idleness.add(frame);
    this.tick++;
    const took = this.step(frame);
    this.wrote ||= this.runner.sent.length > 0;
    return took;
  }

  get hasUnsent(): boolean {
    return this.unsent.length > 0;
  }

  /** Whether the unsent ticks can wait for another relay: the player is resting, and nobody else depends on them. */
  get canWait(): boolean {
    const { timetable, runner } = this;
    if (this.wrote || this.threw || runner.game.over || runner.frozenWith !== null) return false;
    const unsent = countTicks(this.unsent);
    // Viewers allow for the idleness that they have been told of, and they take a while to fall behind.
    const allowed = timetable.batchMs(this.idleness.ticks - unsent - timetable.ticksIn(SETTLING_MS));
    return timetable.msIn(unsent) + timetable.pace.relayMs * 0.75 <= allowed;
  }

  /** The ticks played since the last call. */
  takeBatch(): Batch {
    const inputs = this.unsent;
    this.unsent = [];
    this.wrote = false;
    return { epoch: this.epoch, from: this.tick - countTicks(inputs), inputs };
  }

  post(mail: Mail): void {
    if (mail.tick < this.runner.tick) this.outdated = true;
    else this.runner.post(mail);
  }

  confirm(ticks: number): void {
    takeTicks(this.unconfirmed, ticks);
  }

  expect(tick: number, hash: number): void {
    const own = this.hashes.get(tick);
    this.hashes.delete(tick);
    if (own !== undefined && own !== hash) this.suspect ??= tick;
  }

  /** Drops whatever the server has not committed. */
  beginEpoch(epoch: number): void {
    this.epoch = epoch;
    this.unconfirmed = [];
    this.unsent = [];
    this.tick = this.confirmed.committed;
    this.outdated = true;
  }

  /** Call it after each batch of updates. Replays in silence when they changed the past. */
  reconcile(): void {
    // A hash that differs because the past has changed is no divergence.
    if (!this.outdated) this.divergedAt ??= this.suspect;
    if (this.outdated || this.suspect !== undefined) {
      this.runner = this.confirmed.runner.clone();
      this.hashes.clear();
      this.threw = false;
      for (const frame of framesOf(this.unconfirmed)) this.step(frame);
    }
    this.outdated = false;
    this.suspect = undefined;
  }

  private step(frame: Frame): boolean {
    const { runner } = this;
    if (this.threw || runner.game.over) return false;
    try {
      runner.step(frame);
    } catch {
      // The input still goes to the server, whose copy will throw too and end the seat.
      this.threw = true;
      return false;
    }
    if (this.timetable.isHashed(runner.tick)) this.hashes.set(runner.tick, runner.hash());
    return true;
  }
}

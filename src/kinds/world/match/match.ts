import type { Input } from '../../../engine/input.ts';
import type { Ending, SeatResult } from '../../../room/protocol.ts';
import { Refusal } from '../../../room/refusal.ts';
import { tickRateOf } from '../../arcade/contract.ts';
import { MatchClock } from '../../realtime/match-clock.ts';
import { saveStates } from '../../realtime/save-states.ts';
import type { SeatInput, WorldGameClass } from '../contract.ts';
import { worldResults } from '../results.ts';
import type { WorldRunner } from '../runner.ts';
import { type InputChange, neutralInput, sameInput, toSeatInput } from '../seat-input.ts';
import { InputQueue } from './input-queue.ts';
import type { WorldJournal } from './journal.ts';
import type { WorldMatchSetup, WorldOpening, WorldStatus, WorldUpdate } from './messages.ts';

const HASH_SECONDS = 2;
/** No page has cause to be further ahead of the clock. An input that is, comes forward to here. */
const MOST_AHEAD_MS = 1000;
/** Late presses queue up, a tick each. A queue that reaches this far is no person's. */
const LONGEST_QUEUE_MS = 5000;
/** Ticks wait this long for bots that have had no time to think. Then the bots hold what they had pressed. */
const BOT_PATIENCE_MS = 80;

/** The authority of a world match. It alone orders inputs, seals ticks as they fall due, and decides the result. */
export class WorldMatch {
  readonly setup: WorldMatchSetup;
  readonly runner: WorldRunner;
  /** What a game or its bot has thrown, for the host's log. Whoever reads them removes them. */
  readonly faults: unknown[] = [];
  results?: SeatResult[];

  private readonly clock: MatchClock;
  private readonly journal: WorldJournal;
  private readonly queues: readonly InputQueue[];
  private readonly bots = new Map<number, () => Input>();
  private updates: WorldUpdate[] = [];
  private toldTick: number;

  /** Counts down to the first tick, or to where the journal ends. */
  constructor(Game: WorldGameClass, setup: WorldMatchSetup, journal: WorldJournal, now: number) {
    this.setup = setup;
    this.journal = journal;
    this.runner = journal.restore(Game, setup);
    this.queues = journal.log.cursor.inputs.map((input) => new InputQueue(input));
    this.toldTick = this.runner.tick;
    this.clock = new MatchClock(0, tickRateOf(Game));
    this.clock.countDown(this.runner.tick, now);
    this.endIfDecided();
  }

  get hasBots(): boolean {
    return this.setup.seats.some(({ bot }, seat) => bot !== undefined && this.isPlaying(seat));
  }

  isPlaying(seat: number): boolean {
    return !this.journal.out.includes(seat);
  }

  /** Whether a change has been made that pages have yet to be told of. */
  get hasChanges(): boolean {
    return this.updates.length > 0;
  }

  /** What has been decided since the last call. */
  takeUpdates(): WorldUpdate[] {
    const { updates, runner } = this;
    this.updates = [];
    if (runner.tick > this.toldTick) updates.push({ kind: 'sealed', tick: runner.tick });
    this.toldTick = runner.tick;
    return updates;
  }

  opening(): WorldOpening {
    const { setup, runner, queues } = this;
    let snapshot: Uint8Array | undefined;
    this.guard(() => {
      if (runner.tick > 0) snapshot = saveStates(runner.Game, [runner.game]);
    });
    return { setup, status: this.status, tick: snapshot ? runner.tick : 0, snapshot, queues };
  }

  /** Takes a change from a page. One that comes after its tick is sealed moves to the next that is open. */
  receive({ seat, tick: asked, input }: InputChange): void {
    if (this.results || !this.isPlaying(seat)) return;
    const [queue, open] = [this.queues[seat], this.runner.tick];
    const pressed = { mask: input.mask, axes: input.axes, present: true };
    const tick = queue.tickFor(Math.min(asked, open + this.clock.ticksIn(MOST_AHEAD_MS)), pressed, open);
    if (tick > open + this.clock.ticksIn(LONGEST_QUEUE_MS)) {
      throw new Refusal('too-early', `Input for tick ${tick} came at tick ${open}.`);
    }
    queue.put(tick, pressed);
    this.updates.push({ kind: 'change', seat, tick, input: pressed, asked });
  }

  /** Either way the seat lets go of everything, since a new page begins with nothing pressed. */
  setPresent(seat: number, present: boolean): void {
    this.change(seat, neutralInput(this.runner.Game, present && this.isPlaying(seat)));
  }

  /** Plays the ticks that are due, but leaves the latest to `think` while there are bots. */
  seal(now: number): void {
    this.keepTime(now);
    const due = this.clock.ticksDue(this.hasBots ? now - BOT_PATIENCE_MS : now);
    while (!this.results && this.runner.tick < due) this.step();
  }

  /** Lets the bots choose, and plays one tick, or says that none is due. */
  think(now: number): boolean {
    this.keepTime(now);
    if (this.results || this.runner.tick >= this.clock.ticksDue(now)) return false;
    for (const [seat, { bot }] of this.setup.seats.entries()) {
      if (bot !== undefined && this.isPlaying(seat)) this.playBot(seat, bot);
    }
    if (!this.results) this.step();
    return true;
  }

  /** Keeps what has been played in the journal. */
  flush(): void {
    if (!this.results) this.guard(() => this.journal.flush(this.runner, this.clock.rate));
  }

  forfeit(seat: number): void {
    if (this.results || !this.isPlaying(seat)) return;
    this.journal.giveUp(seat);
    this.setPresent(seat, false);
    this.updates.push({ kind: 'status', status: this.status });
    this.endIfDecided();
  }

  end(ending: Ending): void {
    if (this.results) return;
    this.guard(() => {
      this.results = worldResults(this.runner, this.setup, this.journal.out, ending);
      this.updates.push({ kind: 'status', status: this.status });
    });
  }

  private get status(): WorldStatus {
    return {
      start: this.clock.start,
      from: this.clock.countdownTo,
      out: [...this.journal.out],
      ended: this.results !== undefined,
    };
  }

  private keepTime(now: number): void {
    if (this.clock.skipStall(now) > 0) this.updates.push({ kind: 'status', status: this.status });
  }

  private playBot(seat: number, level: number): void {
    const { Game, game } = this.runner;
    try {
      const bot = this.bots.get(seat) ?? Game.bot?.(game, seat, level) ?? ((): Input => 0);
      this.bots.set(seat, bot);
      this.change(seat, toSeatInput(Game, bot()));
    } catch (error) {
      this.faults.push(error);
      this.forfeit(seat);
    }
  }

  private change(seat: number, input: SeatInput): void {
    const queue = this.queues[seat];
    if (this.results || sameInput(queue.latest, input)) return;
    const tick = queue.tickFor(0, input, this.runner.tick);
    queue.put(tick, input);
    this.updates.push({ kind: 'change', seat, tick, input });
  }

  private step(): void {
    const { runner } = this;
    const inputs = this.queues.map((queue) => queue.take(runner.tick));
    this.journal.log.record(runner.tick, inputs);
    this.guard(() => {
      runner.step(inputs);
      const { tick } = runner;
      if (tick % (HASH_SECONDS * this.clock.rate) === 0)
        this.updates.push({ kind: 'hash', tick, hash: runner.hash() });
    });
    this.endIfDecided();
  }

  private endIfDecided(): void {
    const { runner, setup } = this;
    if (runner.game.over) this.end('over');
    else if (runner.tick >= setup.maxTicks) this.end('time');
    else if (this.journal.out.length > 0) {
      const sides = new Set(
        setup.seats.flatMap(({ team }, seat) => (this.isPlaying(seat) ? (team ?? seat) : [])),
      );
      if (sides.size < (runner.Game.together ? 1 : 2)) this.end('survived');
    }
  }

  /** A game that throws ends its match, with no winner. */
  private guard(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.faults.push(error);
      this.end('error');
    }
  }
}

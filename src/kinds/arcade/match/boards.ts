import type { Effect } from '../../../engine/drawing.ts';
import { type Frame, type Input, SELF, toFrame } from '../../../engine/input.ts';
import type { Ending } from '../../../room/protocol.ts';
import type { ServerClock } from '../../../room/server-clock.ts';
import type { ChartData } from '../chart.ts';
import { type Aim, type ArcadeGame, type ArcadeGameClass, type Flash, tickRateOf } from '../contract.ts';
import type { Runner } from '../runner.ts';
import { Follower } from './follower.ts';
import { LetterForms } from './letter-forms.ts';
import type { Batch, MatchSetup, MatchUpdate } from './messages.ts';
import { Prediction } from './prediction.ts';
import { restoreSeats } from './saved-seats.ts';
import { startRunner } from './seat.ts';
import { Timetable } from './timetable.ts';

/** Ticks older than this are played without sounds or effects, so that catching up makes no din. */
const AUDIBLE_MS = 250;
/** A batch is sent to arrive this long before its relay, less the wait for a frame. So it hardly waits there. */
export const HEAD_START_MS = 40;

/** One seat, as a page shows it. */
export interface Board {
  readonly seat: number;
  /** Read it afresh each frame: a late update replaces it. */
  game: ArcadeGame;
  blend: number;
  /** Standing still for a swap. */
  frozen: boolean;
  ending?: Ending;
  place?: number;
  /** The seat that knocked it out. */
  by?: number;
  /** How it aims, and the rival whom that finds, in a game with aims. */
  aim?: Aim;
  aimsAt?: number;
}

/** What a frame's ticks gave. Only the player's own board makes sounds. */
export interface FrameOutput {
  readonly events: string[];
  readonly effects: { readonly seat: number; readonly effect: Effect }[];
  readonly flashes: { readonly seat: number; readonly flash: Flash }[];
}

/** A page's copy of every board of a `Match`. It is as pure as that: every `now` is the page's own clock, handed in. */
export class MatchBoards {
  readonly Game: ArcadeGameClass;
  readonly setup: MatchSetup;
  /** The player's seat; null for a spectator. */
  readonly seat: number | null;
  readonly boards: readonly Board[];
  /** The selected seat, which is the player's own until they choose another. */
  target: number;

  private readonly clock: ServerClock;
  private readonly send: (batch: Batch) => void;
  private readonly timetable: Timetable;
  private readonly followers: readonly Follower[];
  private readonly forms = new LetterForms();
  private readonly own?: Prediction;
  private toldCharts?: readonly ChartData[];
  private lastFrame?: number;
  private lastRelay?: number;

  constructor(
    Game: ArcadeGameClass,
    setup: MatchSetup,
    seat: number | null,
    clock: ServerClock,
    send: (batch: Batch) => void,
    snapshot?: Uint8Array,
  ) {
    this.Game = Game;
    this.setup = setup;
    this.seat = seat;
    this.target = seat ?? SELF;
    this.clock = clock;
    this.send = send;
    this.timetable = new Timetable(Number.POSITIVE_INFINITY, tickRateOf(Game), setup.seats.length);
    this.followers = snapshot
      ? restoreSeats(Game, snapshot).map(({ runner, target }) => new Follower(runner, target))
      : setup.seats.map((_, number) => new Follower(startRunner(Game, setup, number)));
    this.boards = this.followers.map(({ runner }) => ({
      seat: runner.seat,
      game: runner.game,
      blend: 0,
      frozen: false,
    }));
    if (seat === null) return;
    this.own = new Prediction(this.followers[seat], this.timetable);
    this.select(this.followers[seat].target);
  }

  get finished(): boolean {
    return this.boards.every((board) => board.place !== undefined);
  }

  /** By seat. */
  get charts(): readonly ChartData[] {
    return this.toldCharts ?? this.followers.map(({ chart }) => chart);
  }

  /** The first board found to differ from the server's. */
  get divergence(): { seat: number; tick: number } | undefined {
    if (this.seat !== null && this.own?.divergedAt !== undefined)
      return { seat: this.seat, tick: this.own.divergedAt };
    const seat = this.followers.findIndex((follower) => follower.divergedAt !== undefined);
    return seat < 0 ? undefined : { seat, tick: this.followers[seat].divergedAt ?? 0 };
  }

  /** Milliseconds left of the countdown; 0 once play is on. */
  startsIn(now: number): number {
    return this.timetable.msUntil(this.timetable.countdownTo, this.clock.toServer(now));
  }

  /** Milliseconds left of the time limit. */
  timeLeft(now: number): number {
    return this.timetable.msUntil(this.setup.maxTicks, this.clock.toServer(now), this.timetable.countdownTo);
  }

  /** Chooses the target, unless that seat is out. */
  select(seat: number): void {
    if (this.seat !== null && this.boards[seat] && !this.boards[seat].ending) this.target = seat;
  }

  /** Goes on to the next rival still playing, and after the last to the player. */
  selectNext(): void {
    const after = this.target === this.seat ? -1 : this.target;
    const next = this.boards.find(({ seat, ending }) => seat > after && seat !== this.seat && !ending);
    if (this.seat !== null) this.target = next?.seat ?? this.seat;
  }

  apply(updates: readonly MatchUpdate[]): void {
    for (const update of updates) {
      if (update.kind === 'clock') {
        this.timetable.start = update.start;
        this.timetable.countdownTo = update.from;
      } else if (update.kind === 'form') this.forms.learn(update.form);
      else if (update.kind === 'pace') this.timetable.pace = update.pace;
      else if (update.kind === 'charts') this.toldCharts = update.charts;
      else if (update.kind !== 'swaps') this.receiveForSeat(update);
    }
    this.own?.reconcile();
    // What happened before the end is not watched in real time.
    if (this.finished) for (const follower of this.followers) follower.catchUp();
    this.refresh();
  }

  /** Plays what is due. `sample` gives one tick's input from what was pressed up to a time on the page's clock. */
  advance(now: number, sample?: (until: number) => Input): FrameOutput {
    const happenings: FrameOutput = { events: [], effects: [], flashes: [] };
    const elapsed = Math.max(0, now - (this.lastFrame ?? now));
    this.lastFrame = now;
    this.playOwn(now, sample, happenings);
    for (const follower of this.followers) {
      if (follower.runner.seat === this.seat) continue;
      follower.glide(elapsed, this.timetable, () => gather(follower.runner, happenings));
    }
    this.refresh();
    return happenings;
  }

  private receiveForSeat(update: Extract<MatchUpdate, { seat: number }>): void {
    const follower = this.followers[update.seat];
    const own = update.seat === this.seat ? this.own : undefined;
    if (update.kind === 'inputs') {
      const before = follower.committed;
      follower.add(update.packed);
      own?.confirm(follower.committed - before);
      // A page that reloads aims where its player left off.
      if (own && this.lastFrame === undefined) this.select(follower.target);
      // What happened before the page came is not watched. One seat at a time, a long match's input never fills the heap.
      if (own || this.lastFrame === undefined) follower.catchUp();
    } else if (update.kind === 'mail' || update.kind === 'letter') {
      const mail = this.forms.read(update);
      follower.runner.post(mail);
      own?.post(mail);
    } else if (update.kind === 'hash') {
      follower.expect(update.tick, update.hash);
      own?.expect(update.tick, update.hash);
    } else if (update.kind === 'aim') {
      Object.assign(this.boards[update.seat], {
        aim: update.aim,
        aimsAt: update.at === SELF ? undefined : update.at,
      });
    } else if (update.kind === 'epoch') {
      own?.beginEpoch(update.epoch);
    } else if (update.kind === 'end') {
      Object.assign(this.boards[update.seat], { ending: update.ending, by: update.by });
      if (this.target === update.seat && this.seat !== null) this.target = this.seat;
    } else {
      this.boards[update.seat].place = update.place;
    }
  }

  private playOwn(
    now: number,
    sample: ((until: number) => Input) | undefined,
    happenings: FrameOutput,
  ): void {
    const { own, seat, timetable, clock } = this;
    if (!own || seat === null || this.boards[seat].ending) return;
    const due = Math.min(this.setup.maxTicks, timetable.ticksDue(clock.toServer(now)));
    while (own.tick < due) {
      // The newest tick takes everything up to now, so that a press shows on the very next frame.
      const until = own.tick === due - 1 ? now : clock.toLocal(timetable.dueAt(own.tick));
      if (own.play(this.frameOf(sample?.(until) ?? 0)) && now - until < AUDIBLE_MS) {
        happenings.events.push(...own.runner.events);
        gather(own.runner, happenings);
      }
    }
    const sinceTick = clock.toServer(now) - timetable.dueAt(own.tick - 1);
    this.boards[seat].blend = Math.max(0, Math.min(1, (sinceTick * timetable.rate) / 1000));
    const relay = timetable.relaysBy(clock.toServer(now) + clock.oneWay + HEAD_START_MS);
    if (relay === this.lastRelay || !own.hasUnsent) return;
    this.lastRelay = relay;
    // A place is announced only once every seat is past it.
    const awaited = due === this.setup.maxTicks || this.boards.some(({ ending, place }) => ending && !place);
    if (awaited || !own.canWait) this.send(own.takeBatch());
  }

  /** An input's own target, as a bot gives, also becomes the selection. */
  private frameOf(input: Input): Frame {
    const frame = toFrame(input, () => {
      if (this.target === this.seat) this.selectNext();
      return this.target;
    });
    if (typeof input === 'object' && input.target !== undefined) {
      this.select(frame.target === SELF ? (this.seat ?? SELF) : frame.target);
    }
    return { mask: frame.mask, axes: frame.axes, target: this.target === this.seat ? SELF : this.target };
  }

  private refresh(): void {
    for (const board of this.boards) {
      const follower = this.followers[board.seat];
      const predicted = board.seat === this.seat && !board.ending ? this.own?.runner : undefined;
      const runner = predicted ?? follower.runner;
      board.game = runner.game;
      board.frozen = runner.frozenWith !== null && !board.ending;
      if (!predicted) board.blend = board.seat === this.seat ? 1 : follower.blend;
    }
  }
}

function gather({ seat, effects, flashes }: Runner, happenings: FrameOutput): void {
  for (const effect of effects) happenings.effects.push({ seat, effect });
  for (const flash of flashes) happenings.flashes.push({ seat, flash });
}

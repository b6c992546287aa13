import type { Renderer, View } from '../../../engine/drawing.ts';
import type { Input } from '../../../engine/input.ts';
import type { LoadMirror, MatchMirror, MirrorChannel } from '../../../room/kind.ts';
import { tickRateOf } from '../../arcade/contract.ts';
import { DivergenceWatch } from '../../realtime/divergence.ts';
import { MatchClock } from '../../realtime/match-clock.ts';
import { restoreStates } from '../../realtime/restore-states.ts';
import type { SeatInput, WorldGame, WorldGameClass } from '../contract.ts';
import { type TickOutput, WorldRunner } from '../runner.ts';
import { type Cast, castOf, renderWorld } from '../scene.ts';
import { type InputChange, neutralInput, sameInput, toSeatInput } from '../seat-input.ts';
import { InputQueue } from './input-queue.ts';
import { Lead } from './lead.ts';
import {
  decodeOpening,
  decodeUpdates,
  encodeChanges,
  encodeWorldDivergence,
  type WorldMatchSetup,
  type WorldStatus,
} from './messages.ts';
import { Prediction } from './prediction.ts';

/** A stick or a pointer moves on most ticks, so its moves are sent at most this often. A button never waits. */
const MOVES_EVERY_MS = 25;
/** After a longer gap between frames, as in a hidden tab, only the last of it is asked for input. */
const LONGEST_FRAME_MS = 250;

/** Gives one seat's input for a tick, from what was pressed up to a time on the page's clock. */
export type SampleInput = (seat: number, until: number) => Input;

/** A page's end of a `WorldHost`. It is as pure as that: every `now` is the page's own clock, handed in. */
export class WorldMirror implements MatchMirror {
  readonly Game: WorldGameClass;
  readonly setup: WorldMatchSetup;
  readonly cast: Cast;
  readonly prediction: Prediction;
  status: WorldStatus;
  /** How far the clock is from the last tick to the next, from 0 to 1. */
  blend = 0;

  private readonly channel: Pick<MirrorChannel, 'send' | 'changed'>;
  private readonly clock: MatchClock;
  private readonly lead: Lead;
  private readonly divergence: DivergenceWatch;
  /** By own seat. */
  private readonly pressed = new Map<number, SeatInput>();
  private unsent: InputChange[] = [];
  private sentAt = Number.NEGATIVE_INFINITY;
  /** The next tick to take input for. */
  private nextTick: number;
  private lastFrame?: number;

  constructor(
    Game: WorldGameClass,
    bytes: Uint8Array,
    { you, clock, previous, send, changed }: MirrorChannel,
  ) {
    const { setup, status, tick, snapshot, queues } = decodeOpening(bytes);
    const runner = snapshot
      ? new WorldRunner(Game, restoreStates<WorldGame>(Game, snapshot)[0], tick)
      : WorldRunner.start(Game, setup);
    const own = setup.seats.flatMap(({ member, via = member }, seat) => (via === you ? seat : []));
    this.Game = Game;
    this.setup = setup;
    this.status = status;
    this.cast = castOf(setup, own);
    this.prediction = new Prediction(
      runner,
      queues.map(({ current, coming }) => new InputQueue(current, coming)),
    );
    this.channel = { send, changed };
    this.clock = new MatchClock(status.start, tickRateOf(Game));
    this.lead = new Lead(clock, own.length > 0);
    this.divergence = new DivergenceWatch(previous instanceof WorldMirror ? previous.divergence : undefined);
    this.nextTick = tick;
  }

  /** The world as it is shown. Read it afresh each frame: a rollback replaces it. */
  get game(): WorldGame {
    return this.prediction.shown.game;
  }

  /** This page's seats that have not given up. */
  get playing(): number[] {
    return this.status.ended ? [] : this.cast.seats.filter((seat) => !this.status.out.includes(seat));
  }

  get inPlay(): boolean {
    return this.playing.length > 0;
  }

  get diverged(): boolean {
    return this.divergence.diverged;
  }

  /** Milliseconds left of the countdown, as of the last frame; 0 once play is on. */
  get startsIn(): number {
    return this.status.ended ? 0 : this.clock.msUntil(this.status.from, this.time);
  }

  /** Milliseconds left of the time limit. */
  get timeLeft(): number {
    return this.clock.msUntil(this.setup.maxTicks, this.time, this.status.from);
  }

  receive(bytes: Uint8Array): void {
    const { prediction, channel } = this;
    const before = this.status;
    for (const update of decodeUpdates(bytes)) {
      if (update.kind === 'sealed') prediction.seal(update.tick);
      else if (update.kind === 'hash') prediction.expect(update.tick, update.hash);
      else if (update.kind === 'status') this.status = update.status;
      else {
        prediction.place(update, update.asked);
        if (update.tick > (update.asked ?? update.tick) && this.pressed.has(update.seat))
          this.lead.cameLate();
      }
    }
    this.clock.start = this.status.start;
    if (this.status !== before) channel.changed();
    const tick = prediction.divergedAt;
    if (tick === undefined) return;
    this.divergence.note((again) => {
      channel.send(encodeWorldDivergence({ tick, again }));
      channel.changed();
    });
  }

  /** Takes this page's input, plays what is due, and gives the sounds and effects that are new. Call it every frame. */
  advance(now: number, sample?: SampleInput): TickOutput {
    const { prediction, clock } = this;
    const elapsed = Math.max(0, now - (this.lastFrame ?? now));
    this.lastFrame = now;
    const offset = this.lead.follow(elapsed);
    const due = this.status.ended ? 0 : Math.min(this.setup.maxTicks, clock.ticksDue(now + offset));
    // The server's clock has been moved back, or a countdown has begun.
    if (due < this.nextTick - clock.ticksIn(LONGEST_FRAME_MS))
      this.nextTick = Math.max(due, prediction.confirmed.tick);
    for (let tick = Math.max(this.nextTick, due - clock.ticksIn(LONGEST_FRAME_MS)); tick < due; tick++) {
      // The newest tick takes everything up to now, so that a press shows on the very next frame.
      const until = tick === due - 1 ? now : clock.dueAt(tick) - offset;
      for (const seat of this.playing)
        this.press(seat, tick, toSeatInput(this.Game, sample?.(seat, until) ?? 0));
    }
    this.nextTick = Math.max(this.nextTick, due);
    if (now - this.sentAt >= MOVES_EVERY_MS) this.send(now);
    prediction.glide.pass(elapsed);
    prediction.predict(this.status.ended ? 0 : this.nextTick);
    const { tick } = prediction.shown;
    this.blend = Math.max(0, Math.min(1, ((now + offset - clock.dueAt(tick - 1)) * clock.rate) / 1000));
    return prediction.once.take(tick);
  }

  /** Lets go of everything, for a page that is about to have no more frames. */
  release(now: number): void {
    for (const seat of this.playing) this.press(seat, this.nextTick, neutralInput(this.Game));
    this.send(now);
  }

  render(r: Renderer, view: View): void {
    this.prediction.draw((game, confirmed) => renderWorld(game, r, view, this.cast, confirmed));
  }

  /** The match's time at the last frame. */
  private get time(): number {
    return this.lastFrame === undefined
      ? this.clock.dueAt(this.nextTick) - 1
      : this.lastFrame + (this.lead.offset ?? 0);
  }

  private press(seat: number, tick: number, input: SeatInput): void {
    const before = this.pressed.get(seat) ?? neutralInput(this.Game);
    if (sameInput(before, input)) return;
    this.pressed.set(seat, input);
    this.prediction.press({ seat, tick, input });
    this.unsent.push({ seat, tick, input });
    if (before.mask !== input.mask) this.sentAt = Number.NEGATIVE_INFINITY;
  }

  private send(now: number): void {
    if (this.unsent.length === 0) return;
    this.sentAt = now;
    this.channel.send(encodeChanges(this.unsent.splice(0)));
  }
}

export const loadWorldMirror: LoadMirror = async (loadRules) => {
  const Game = (await loadRules()) as WorldGameClass;
  return (opening, channel) => new WorldMirror(Game, opening, channel);
};

// Plays all of a replay's seats in step, and goes to any tick from the nearest copy that it has kept.
import { type Frame, NO_INPUT, SELF } from '../../engine/input.ts';
import { toSpans } from '../../engine/input-log.ts';
import { messageOf } from '../../engine/message-of.ts';
import { packInputs, unpackInputs } from '../../engine/packed-inputs.ts';
import { countTicks, framesOf, takeTicks } from '../../engine/spans.ts';
import { Chart } from './chart.ts';
import { compareSeat, type Replay, type ReplaySeat, startSeat } from './replay.ts';
import type { ArcadeRules, Runner } from './runner.ts';

const PART_TICKS = 1024;
const MIN_CHECKPOINT_GAP = 300;
/** A long or crowded replay spaces its checkpoints out, so as to keep about this many copies of a game. */
const MAX_COPIES = 1000;
/** A seek asks whether it has time left after about this many steps of a game. */
const STEPS_BETWEEN_LOOKS = 100;

/** One seat of a playback, as it stands. */
export interface SeatState {
  readonly runner: Runner;
  /** The input of the last tick. */
  frame: Frame;
  /** The message of what the game threw, which ended the seat. */
  error?: string;
}

/** A seat's inputs, by tick. Only the part that is being played is unpacked, or a large match would fill the heap. */
class InputsByTick {
  readonly length: number;
  /** Each has `PART_TICKS` ticks. */
  private readonly parts: Uint8Array[] = [];
  private open = { part: -1, frames: [] as Frame[] };

  constructor(seat: ReplaySeat) {
    const spans = toSpans(seat);
    const end = countTicks(spans);
    while (spans.length > 0) this.parts.push(packInputs(takeTicks(spans, PART_TICKS)));
    // Input after the end of a game is ignored.
    this.length = seat.result.over ? Math.min(end, seat.result.ticks) : end;
  }

  at(tick: number): Frame {
    const part = Math.floor(tick / PART_TICKS);
    if (part !== this.open.part) this.open = { part, frames: [...framesOf(unpackInputs(this.parts[part]))] };
    return this.open.frames[tick % PART_TICKS];
  }
}

function copyOf(seat: SeatState): SeatState {
  return { ...seat, runner: seat.runner.clone() };
}

export class Playback {
  readonly replay: Replay;
  /** In ticks: that of the longest seat. */
  readonly length: number;
  /** How many ticks have been played. */
  tick = 0;
  /** A seek puts other objects here. */
  seats: readonly SeatState[];
  /** By seat, as far as it or a sibling has played. */
  readonly charts: readonly Chart[];

  private readonly inputs: readonly InputsByTick[];
  private readonly gap: number;
  /** The seats as they stood at each multiple of the gap, as far as has been played. */
  private readonly checkpoints: (readonly SeatState[])[];

  /** Throws when the game refuses the replay's map or options. It shares its checkpoints with a `sibling`. */
  constructor(Game: ArcadeRules, replay: Replay, sibling?: Playback) {
    this.replay = replay;
    this.inputs = sibling?.inputs ?? replay.seats.map((seat) => new InputsByTick(seat));
    this.charts = sibling?.charts ?? replay.seats.map(() => new Chart());
    this.length = Math.max(...this.inputs.map(({ length }) => length));
    this.gap = Math.max(MIN_CHECKPOINT_GAP, Math.ceil((this.length * this.inputs.length) / MAX_COPIES));
    this.seats = replay.seats.map((_, seat) => {
      return { runner: startSeat(Game, replay, seat), frame: NO_INPUT };
    });
    this.checkpoints = sibling?.checkpoints ?? [this.seats.map(copyOf)];
  }

  get finished(): boolean {
    return this.tick === this.length;
  }

  /** Once it has finished: whether every seat gave its recorded result. */
  get faithful(): boolean {
    const { seats } = this.replay;
    return this.seats.every(({ runner, error }, seat) => compareSeat(seats[seat], runner, error).ok);
  }

  hasEnded(seat: number): boolean {
    const { runner, error } = this.seats[seat];
    return runner.game.over || error !== undefined || runner.tick >= this.inputs[seat].length;
  }

  /** The name of whom a seat has selected, or '' in a solo run. */
  targetName(seat: number): string {
    const { seats } = this.replay;
    const { target } = this.seats[seat].frame;
    return seats.length > 1 ? seats[target === SELF ? seat : target].name : '';
  }

  /** Plays one tick. `present` is told of each seat that moved, while its runner has that tick's output. */
  step(present?: (seat: number, runner: Runner) => void): void {
    if (this.finished) return;
    for (let seat = 0; seat < this.seats.length; seat++) {
      if (this.hasEnded(seat)) continue;
      this.stepSeat(this.seats[seat], this.inputs[seat].at(this.tick));
      this.charts[seat].note(this.seats[seat].runner);
      present?.(seat, this.seats[seat].runner);
    }
    this.tick++;
    if (this.tick === this.checkpoints.length * this.gap) this.checkpoints.push(this.seats.map(copyOf));
  }

  /** Goes to a tick in silence, and says whether it got there before `hasTime` said no. Call again to go on. */
  seek(tick: number, hasTime: () => boolean = () => true): boolean {
    const goal = Math.max(0, Math.min(this.length, Math.floor(tick)));
    const nearest = Math.min(Math.floor(goal / this.gap), this.checkpoints.length - 1);
    if (goal < this.tick || nearest * this.gap > this.tick) {
      this.seats = this.checkpoints[nearest].map(copyOf);
      this.tick = nearest * this.gap;
    }
    const stride = Math.ceil(STEPS_BETWEEN_LOOKS / this.seats.length);
    while (this.tick < goal) {
      this.step();
      if (this.tick % stride === 0 && !hasTime()) break;
    }
    return this.tick === goal;
  }

  private stepSeat(seat: SeatState, frame: Frame): void {
    seat.frame = frame;
    try {
      seat.runner.step(frame);
    } catch (thrown) {
      seat.error = messageOf(thrown);
    }
  }
}

import { ByteWriter } from '../../../engine/bytes.ts';
import { type Frame, SELF, type Span } from '../../../engine/input.ts';
import { packInputs, unpackInputs } from '../../../engine/packed-inputs.ts';
import { framesOf, record, takeTicks } from '../../../engine/spans.ts';
import type { Ending } from '../../../room/protocol.ts';
import { Chart } from '../chart.ts';
import type { ArcadeGameClass } from '../contract.ts';
import { type Mail, Runner } from '../runner.ts';
import type { MatchSetup, MatchUpdate } from './messages.ts';
import type { Contender } from './places.ts';

/** A seat's game at tick 0, the same on the server and on every page. */
export function startRunner(Game: ArcadeGameClass, setup: MatchSetup, seat: number): Runner {
  const opts = { ...setup.opts, ...setup.seats[seat].opts };
  return new Runner(Game, { seed: setup.seed, mapText: setup.mapText, opts }, seat, setup.seats.length);
}

/** The server's copy of one seat: its game, its committed input, and the input that waits to be due. */
export class ArcadeSeat implements Contender {
  readonly runner: Runner;
  readonly team?: number;
  readonly chart = new Chart();
  /** The last freeze or thaw. The mail says everything about a swap, so there is nothing else to recover. */
  lastSwapMail?: Mail;
  /** Rises whenever the player's uncommitted input is made void. */
  epoch = 0;
  ending?: Ending;
  place?: number;
  /** The seat that knocked it out. */
  by?: number;
  /** The tick that the player's next batch must begin with. */
  accepted = 0;
  /** The target of the last committed tick. */
  target = SELF;

  private waiting: Span[] = [];
  private fresh: Span[] = [];
  /** Kept packed, since a long match of many seats would otherwise fill the heap. */
  private readonly log = new ByteWriter();

  constructor(runner: Runner, team?: number) {
    this.runner = runner;
    this.team = team;
  }

  get number(): number {
    return this.runner.seat;
  }

  get tick(): number {
    return this.runner.tick;
  }

  get score(): number {
    const { score } = this.runner.game;
    return Number.isFinite(score) ? score : 0;
  }

  get logBytes(): number {
    return this.log.size;
  }

  get won(): boolean {
    return this.ending === 'over' && this.runner.game.won === true;
  }

  /** Whether another seat is against this one, in play or not. */
  opposes(other: ArcadeSeat): boolean {
    return other !== this && (this.team === undefined || other.team !== this.team);
  }

  /** Queues a batch that ends just before the tick `until`. */
  accept(inputs: readonly Span[], until: number): void {
    for (const span of inputs) this.waiting.push(span);
    this.accepted = until;
  }

  /** Takes the waiting input that comes before a tick. */
  takeWaiting(until: number): Span[] {
    return takeTicks(this.waiting, until - this.tick);
  }

  /** Makes all uncommitted input void. */
  beginEpoch(epoch: number): void {
    this.epoch = epoch;
    this.waiting = [];
    this.accepted = this.tick;
  }

  post(mail: Mail): void {
    if (mail.kind !== 'letter') this.lastSwapMail = mail;
    this.runner.post(mail);
  }

  /** Logs the tick first, so that the log of a game that throws makes it throw again. */
  step(frame: Frame): void {
    record(this.fresh, frame);
    this.runner.step(frame);
    this.chart.note(this.runner);
  }

  /** The ticks played since the last call, packed. */
  commit(): Uint8Array | undefined {
    if (this.fresh.length === 0) return undefined;
    const packed = packInputs(this.fresh, this.target);
    this.target = this.fresh[this.fresh.length - 1].target;
    this.fresh = [];
    this.log.bytes(packed);
    return packed;
  }

  /** Every committed tick, packed. */
  history(): Uint8Array {
    return this.log.written();
  }

  /** Takes in one of its updates from a journal. */
  recall(update: MatchUpdate): void {
    if (update.kind === 'end') Object.assign(this, { ending: update.ending, by: update.by });
    else if (update.kind === 'place') this.place = update.place;
    else if (update.kind === 'epoch') this.beginEpoch(update.epoch);
    else if (update.kind === 'inputs') {
      try {
        for (const frame of framesOf(unpackInputs(update.packed, this.target))) this.step(frame);
      } catch {
        // It threw on this tick before, and the next update ends it.
      }
      this.commit();
      this.beginEpoch(this.epoch);
    }
  }
}

import { Rng } from 'coinop';
import { ITEMS } from './items.ts';
import { MAX_PREVIEWS, type Settings, weightOf } from './options.ts';
import { BAG_KINDS, ODD_KINDS, SHAPES } from './shapes.ts';

/** A piece that is not on the field yet. */
export interface Dealt {
  readonly kind: number;
  /** The item on each of its blocks, or 0. */
  readonly items: readonly number[];
}

const BAG_STREAM = 0;
/** Each seat rolls its items and odd shapes from the stream this far above its number. */
const SEAT_STREAMS = 1000;

/** The coming pieces. Odd shapes have a queue of their own, so that every seat gets the same bags. */
export class Supply {
  /** Ticks left for which the coming pieces are odd shapes. */
  oddTicks = 0;
  private readonly bagged: Dealt[] = [];
  private readonly odd: Dealt[] = [];
  private readonly bagRng: Rng;
  private readonly seatRng: Rng;
  private readonly itemChance: number;
  /** Each item's number, as many times as its weight. */
  private readonly lots: Uint8Array;

  constructor(seed: number, settings: Settings, withItems: boolean) {
    this.bagRng = new Rng(seed, BAG_STREAM);
    this.seatRng = new Rng(seed, SEAT_STREAMS + settings.seat);
    const lots: number[] = [];
    for (const [index, { id }] of ITEMS.entries()) {
      for (let left = weightOf(id, settings); left > 0; left--) lots.push(index + 1);
    }
    this.lots = new Uint8Array(lots);
    this.itemChance = withItems && this.lots.length > 0 ? settings.itemChance / 100 : 0;
    this.refill();
  }

  /** The pieces that come next, as things stand. There is always one more than the most previews. */
  get coming(): readonly Dealt[] {
    return this.oddTicks > 0 ? this.odd : this.bagged;
  }

  take(): Dealt {
    const next = (this.oddTicks > 0 ? this.odd : this.bagged).shift() as Dealt;
    this.refill();
    return next;
  }

  /** Returns pieces to the front of the queue, in the order that they were taken. */
  putBack(pieces: readonly Dealt[]): void {
    this.bagged.unshift(...pieces);
  }

  private refill(): void {
    while (this.bagged.length <= MAX_PREVIEWS) {
      const kinds: number[] = [];
      for (let kind = 0; kind < BAG_KINDS; kind++) kinds.push(kind);
      for (const kind of this.bagRng.shuffle(kinds)) this.bagged.push(this.deal(kind));
    }
    while (this.odd.length <= MAX_PREVIEWS) this.odd.push(this.deal(BAG_KINDS + this.seatRng.int(ODD_KINDS)));
  }

  private deal(kind: number): Dealt {
    const { seatRng, itemChance, lots } = this;
    const items = SHAPES[kind][0].blocks.map(() => (seatRng.chance(itemChance) ? seatRng.pick(lots) : 0));
    return { kind, items };
  }
}

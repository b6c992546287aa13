import type { Effect } from '../../../engine/drawing.ts';
import type { TickOutput } from '../runner.ts';
import { soundOf } from '../scene.ts';

/** Something that was taken back may come again within this time, and is then the same thing. */
const COMES_AGAIN_MS = 500;
/** A leap over a stall counts for only this much of that time, since what was taken back has had no tick to come on. */
const LONGEST_FRAME_MS = 50;
/** Anything older is passed over, so that catching up makes no din. */
const AUDIBLE_MS = 750;

interface Shown {
  /** What it was, but not when or where: a correction changes those. */
  readonly key: string;
  readonly tick: number;
}

function keyOf(effect: Effect): string {
  return `${effect.type} ${'color' in effect ? effect.color : ''}`;
}

/** Lets each sound and effect through once, however often its tick is played again. */
export class Once {
  private readonly rate: number;
  /** On ticks that may yet be played again. */
  private standing: Shown[] = [];
  /** By a rollback, with the ticks that each has left in which to come again. */
  private takenBack: { readonly key: string; left: number }[] = [];
  private lastTaken = 0;
  private fresh: { tick: number; event?: string; effect?: Effect }[] = [];

  constructor(rate: number) {
    this.rate = rate;
  }

  /** Takes what a tick gave when it was played for showing. */
  played(tick: number, { events, effects }: TickOutput): void {
    for (const event of events)
      if (event === soundOf(event) && this.isNew(event, tick)) this.fresh.push({ tick, event });
    for (const effect of effects) if (this.isNew(keyOf(effect), tick)) this.fresh.push({ tick, effect });
  }

  /** Takes what a tick gave once it was sealed, for the events that wait for that. */
  sealed(tick: number, { events }: TickOutput): void {
    for (const event of events)
      if (event !== soundOf(event)) this.fresh.push({ tick, event: soundOf(event) });
    if (this.standing[0]?.tick <= tick) this.standing = this.standing.filter((shown) => shown.tick > tick);
    // A hidden page takes nothing.
    if (this.fresh[0]?.tick < tick - this.ticksIn(AUDIBLE_MS)) this.dropBefore(tick);
  }

  /** Every tick that is not sealed is about to be played again. */
  takeBack(): void {
    for (const { key } of this.standing.splice(0))
      this.takenBack.push({ key, left: this.ticksIn(COMES_AGAIN_MS) });
  }

  /** What is new, for the frame that shows a tick. */
  take(tick: number): TickOutput {
    const passed = Math.max(0, Math.min(tick - this.lastTaken, this.ticksIn(LONGEST_FRAME_MS)));
    this.lastTaken = tick;
    for (const old of this.takenBack) old.left -= passed;
    this.takenBack = this.takenBack.filter(({ left }) => left >= 0);
    this.dropBefore(tick);
    const fresh = this.fresh.splice(0);
    return {
      events: fresh.flatMap(({ event }) => event ?? []),
      effects: fresh.flatMap(({ effect }) => effect ?? []),
    };
  }

  private isNew(key: string, tick: number): boolean {
    this.standing.push({ key, tick });
    const again = this.takenBack.findIndex((old) => old.key === key);
    if (again >= 0) this.takenBack.splice(again, 1);
    return again < 0;
  }

  private dropBefore(tick: number): void {
    this.fresh = this.fresh.filter((item) => item.tick >= tick - this.ticksIn(AUDIBLE_MS));
  }

  private ticksIn(milliseconds: number): number {
    return (milliseconds * this.rate) / 1000;
  }
}

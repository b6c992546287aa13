import type { SeatInput } from '../contract.ts';

interface Queued {
  readonly tick: number;
  readonly input: SeatInput;
}

/** One seat's input: as it stands on the last sealed tick, and the changes that are still to come. */
export class InputQueue {
  current: SeatInput;
  readonly coming: Queued[];

  constructor(current: SeatInput, coming: readonly Queued[] = []) {
    this.current = current;
    this.coming = [...coming];
  }

  /** How it stands after every change. */
  get latest(): SeatInput {
    return this.coming.at(-1)?.input ?? this.current;
  }

  /**
   * The tick for a change that asks for one, where `open` is the first that is not sealed. Each change of buttons has a
   * tick of its own, so that a late tap stays a tap. A late move of a stick only takes the place of the one before.
   */
  tickFor(asked: number, { mask }: SeatInput, open: number): number {
    const last = this.coming.at(-1);
    return Math.max(asked, open, last ? last.tick + Number(last.input.mask !== mask) : 0);
  }

  /** The tick must be one that `tickFor` gave. */
  put(tick: number, input: SeatInput): void {
    if (this.coming.at(-1)?.tick === tick) this.coming.pop();
    this.coming.push({ tick, input });
  }

  /** The input of a tick. Call it for each in turn. */
  take(tick: number): SeatInput {
    if (this.coming[0]?.tick === tick) this.current = this.coming.splice(0, 1)[0].input;
    return this.current;
  }

  copy(): InputQueue {
    return new InputQueue(this.current, this.coming);
  }
}

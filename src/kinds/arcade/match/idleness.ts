import { type Frame, NO_INPUT } from '../../../engine/input.ts';
import { sameFrame } from '../../../engine/spans.ts';

/** Counts the latest ticks on which no button was held and nothing else changed. */
export class Idleness {
  ticks = 0;
  private last = NO_INPUT;

  add(frame: Frame, ticks: number = 1): void {
    if (frame.mask !== 0) this.ticks = 0;
    else this.ticks = ticks + (sameFrame(frame, this.last) ? this.ticks : 0);
    this.last = frame;
  }
}

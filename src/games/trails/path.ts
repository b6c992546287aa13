import type { Point } from 'coinop/kit';

/** Corners are kept in whole parts of a pixel. */
const PARTS = 16;
const BREAK = -32_768;
const FIRST_CAPACITY = 64;

/** A trail as it is drawn: a few corners, in a typed array so that a copy of the world stays cheap. */
export class Path {
  private numbers = new Int16Array(FIRST_CAPACITY);
  private length = 0;

  /** Whether the last stroke is still being laid. */
  get isOpen(): boolean {
    return this.length > 0 && this.numbers[this.length - 1] !== BREAK;
  }

  add({ x, y }: Point): void {
    this.push(Math.round(x * PARTS));
    this.push(Math.round(y * PARTS));
  }

  /** Ends the open stroke at a point. */
  close(at: Point): void {
    if (!this.isOpen) return;
    this.add(at);
    this.push(BREAK);
  }

  /** Each unbroken stretch, as `[x0, y0, x1, y1, …]`. An open one runs on to `head`. */
  strokes(head: Point): number[][] {
    const strokes: number[][] = [[]];
    for (let index = 0; index < this.length; index++) {
      const number = this.numbers[index];
      if (number === BREAK) strokes.push([]);
      else strokes[strokes.length - 1].push(number / PARTS);
    }
    if (this.isOpen) strokes[strokes.length - 1].push(head.x, head.y);
    else strokes.pop();
    return strokes;
  }

  private push(number: number): void {
    if (this.length === this.numbers.length) {
      const larger = new Int16Array(2 * this.length);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers[this.length++] = number;
  }
}

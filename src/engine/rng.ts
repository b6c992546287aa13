const TWO_TO_THE_32 = 4_294_967_296;

/** Spreads every bit of a word over all of the result. */
function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** Seeded random numbers, the same in every engine and every release. Not for secrets. */
export class Rng {
  private state: number;

  /** Streams of one seed are independent, so that what one part of a game draws never shifts another. */
  constructor(seed: number, stream: number = 0) {
    this.state = scramble(scramble(seed | 0) + Math.imul(stream | 0, 0x632be5ab));
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (scramble(this.state) >>> 0) / TWO_TO_THE_32;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  int(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.int(max - min + 1);
  }

  /** A number from `min` up to, but not including, `max`. */
  float(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** True with a probability from 0 to 1. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** One of a list's items. */
  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from: the list is empty.');
    return items[this.int(items.length)];
  }

  /** Shuffles a list in place, and returns it. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

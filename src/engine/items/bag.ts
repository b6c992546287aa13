import { checkAmount } from './amount.ts';

/** Counts by kind, such as `{ coal: 3, gold: 1 }`. A kind that runs out is removed. */
export type Bag = Record<string, number>;

type Counts = Readonly<Bag>;

function count(b: Counts, kind: string): number {
  return Object.hasOwn(b, kind) ? b[kind] : 0;
}

function set(b: Bag, kind: string, n: number): void {
  if (n === 0) delete b[kind];
  // Assigning to `__proto__` would be lost.
  else Object.defineProperty(b, kind, { value: n, writable: true, enumerable: true, configurable: true });
}

/** What a bag holds of some kinds. A kind that is named twice counts once. */
function held(b: Counts, kinds: readonly string[] = Object.keys(b)): [string, number][] {
  return [...new Set(kinds)].filter((kind) => count(b, kind) > 0).map((kind) => [kind, b[kind]]);
}

function total(b: Counts, kinds?: readonly string[]): number {
  return held(b, kinds).reduce((sum, [, n]) => sum + n, 0);
}

function add(b: Bag, kind: string, n: number = 1): number {
  checkAmount(kind, n);
  const sum = count(b, kind) + n;
  checkAmount(kind, sum);
  set(b, kind, sum);
  return sum;
}

function has(b: Counts, cost: Counts): boolean {
  const parts = Object.entries(cost);
  for (const [kind, n] of parts) checkAmount(kind, n);
  return parts.every(([kind, n]) => count(b, kind) >= n);
}

function pay(b: Bag, cost: Counts): boolean {
  if (!has(b, cost)) return false;
  for (const [kind, n] of Object.entries(cost)) set(b, kind, count(b, kind) - n);
  return true;
}

function take(b: Bag, kind: string, n: number = 1): boolean {
  return pay(b, { [kind]: n });
}

function empty(b: Bag, kinds?: readonly string[]): [string, number][] {
  const removed = held(b, kinds);
  for (const [kind] of removed) set(b, kind, 0);
  return removed;
}

function move(from: Bag, to: Bag, kinds?: readonly string[]): [string, number][] {
  for (const [kind, n] of held(from, kinds)) checkAmount(kind, count(to, kind) + n);
  const moved = empty(from, kinds);
  for (const [kind, n] of moved) add(to, kind, n);
  return moved;
}

function worth(b: Counts, value: Counts | ((kind: string) => number), kinds?: readonly string[]): number {
  const priceOf = typeof value === 'function' ? value : (kind: string): number => count(value, kind);
  return held(b, kinds).reduce((sum, [kind, n]) => sum + n * priceOf(kind), 0);
}

/** Counts by kind, kept in a plain object. A negative or non-finite amount throws, and changes nothing. */
export const bag = {
  /** How many there are of a kind. */
  count,
  /** How many there are of some kinds, or of all. */
  total,
  /** Adds to a kind, and returns its new count. */
  add,
  /** Whether the bag could pay a cost, such as `{ wood: 2, nail: 6 }`. */
  has,
  /** Takes `n` of a kind and returns true, or takes none and returns false. */
  take,
  /** Takes the whole of a cost and returns true, or takes none of it and returns false. */
  pay,
  /** Removes some kinds, or all, and returns the `[kind, n]` pairs removed. */
  empty,
  /** Moves some kinds, or all, to another bag, and returns the `[kind, n]` pairs moved. */
  move,
  /** The value of some kinds, or of all, by a price list or a function of the kind. */
  worth,
};

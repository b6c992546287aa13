import { checkAmount } from './amount.ts';

/** One place in a pack: a stack of `n` of the kind `k`, or null. */
export type Slot<Kind extends string = string> = { k: Kind; n: number } | null;

function count(s: readonly Slot[], kind?: string): number {
  return s.reduce((sum, slot) => (slot && (kind === undefined || slot.k === kind) ? sum + slot.n : sum), 0);
}

/** A pack with a fixed number of places, kept in a plain array. A negative or non-finite amount throws. */
export const slots = {
  /** A pack of `n` empty slots. */
  make<Kind extends string = string>(n: number): Slot<Kind>[] {
    if (!Number.isInteger(n) || n < 0) {
      throw new RangeError(`A pack's size must be a whole number, 0 or more, not ${n}.`);
    }
    return Array.from({ length: n }, () => null);
  },

  /** How many there are of a kind, or of all kinds, over every stack. */
  count,

  /** How many slots are empty. */
  free(s: readonly Slot[]): number {
    return s.filter((slot) => !slot).length;
  },

  /** Tops up stacks to `stack` each, then fills empty slots. Returns how many did not fit. */
  put<Kind extends string>(s: Slot<Kind>[], kind: Kind, n: number = 1, stack: number = Infinity): number {
    checkAmount(kind, n);
    if (!(stack > 0)) throw new RangeError(`A stack of "${kind}" must hold more than 0, not ${stack}.`);
    let left = n;
    for (const slot of s) {
      if (slot?.k !== kind || slot.n >= stack) continue;
      const added = Math.min(left, stack - slot.n);
      slot.n += added;
      left -= added;
    }
    for (let index = 0; index < s.length && left > 0; index++) {
      if (s[index]) continue;
      const added = Math.min(left, stack);
      s[index] = { k: kind, n: added };
      left -= added;
    }
    return left;
  },

  /** Takes `n` of a kind, from the last stacks first, and returns true; or takes none and returns false. */
  take(s: Slot[], kind: string, n: number = 1): boolean {
    checkAmount(kind, n);
    if (count(s, kind) < n) return false;
    let left = n;
    for (let index = s.length - 1; index >= 0 && left > 0; index--) {
      const slot = s[index];
      if (slot?.k !== kind) continue;
      const taken = Math.min(left, slot.n);
      slot.n -= taken;
      left -= taken;
      if (slot.n === 0) s[index] = null;
    }
    return true;
  },
};

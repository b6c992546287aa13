/** What is worn in each named place, such as `{ head: null, hand: sword }`. */
export type Gear<T = unknown> = Record<string, T | null>;

/** Things worn in named places, kept in a plain object. */
export const gear = {
  /** A set of places, all empty. */
  make<T = unknown>(names: readonly string[]): Gear<T> {
    return Object.fromEntries(names.map((name) => [name, null]));
  },

  /**
   * Wears a thing, and returns what it displaced, or null.
   * Returns undefined, and changes nothing, when there is no such place or `fits` says no.
   */
  equip<T>(
    g: Gear<T>,
    slot: string,
    thing: T,
    fits?: (thing: T, slot: string) => boolean,
  ): T | null | undefined {
    if (!Object.hasOwn(g, slot) || (fits && !fits(thing, slot))) return undefined;
    const displaced = g[slot] ?? null;
    g[slot] = thing;
    // Handing back a thing that is still worn would make two of it.
    return displaced === thing && typeof thing === 'object' ? null : displaced;
  },

  /** Empties a place, and returns what was there, or null. */
  unequip<T>(g: Gear<T>, slot: string): T | null {
    if (!Object.hasOwn(g, slot)) return null;
    const removed = g[slot] ?? null;
    g[slot] = null;
    return removed;
  },

  /** Everything that is worn, in the order of the places. */
  worn<T>(g: Readonly<Gear<T>>): T[] {
    return Object.values(g).filter((thing): thing is T => thing !== null && thing !== undefined);
  },
};

// A method's parameters are checked loosely, so a caller may type the keys that it knows it has.
type Compare = { compare(a: unknown, b: unknown): number }['compare'];

/** One way of dividing a list. */
export interface GroupLevel<T> {
  /** A field's name, or a function that gives an item's key. */
  readonly by: (keyof T & string) | ((item: T) => unknown);
  /** The keys in order, leaving out items with any other; or a compare function. Default: sorted as text. */
  readonly order?: readonly unknown[] | Compare;
}

/** The items that share a key. */
export interface Group<T> {
  key: unknown;
  /** How many items there are. */
  n: number;
  items: T[];
  /** The same items, divided by the next level. Absent at the last. */
  groups?: Group<T>[];
}

/** By code unit rather than by locale, which differs between machines. */
function compareAsText(a: unknown, b: unknown): number {
  return Number(String(a) > String(b)) - Number(String(a) < String(b));
}

/** Divides a list level by level, as for the shelves of a shop. Empty groups are left out. */
export function group<T>(list: readonly T[], levels: readonly GroupLevel<T>[]): Group<T>[] {
  if (levels.length === 0) return [];
  const [{ by, order = compareAsText }, ...deeper] = levels;
  const byKey = new Map<unknown, T[]>();
  for (const item of list) {
    const key = typeof by === 'function' ? by(item) : item[by];
    const items = byKey.get(key) ?? [];
    items.push(item);
    byKey.set(key, items);
  }
  const keys = typeof order === 'function' ? [...byKey.keys()].sort(order) : [...new Set(order)];
  return keys.flatMap((key): Group<T>[] => {
    const items = byKey.get(key);
    if (!items) return [];
    const found = { key, n: items.length, items };
    return [deeper.length > 0 ? { ...found, groups: group(items, deeper) } : found];
  });
}

// Copies and hashes a game's state: numbers, strings, arrays, typed arrays, maps, sets and objects of any class.

/** Fields that carry one tick's output rather than state. */
const OUTPUT_FIELDS = new Set(['events', 'effects', 'outbox']);

type Fields = Record<string, unknown>;
type Numbers = Uint8Array | Int32Array | Float64Array;

export function setField(object: Fields, key: string, value: unknown): void {
  // A bag may hold a kind by this name, and plain assignment would lose it.
  if (key === '__proto__')
    Object.defineProperty(object, key, { writable: true, enumerable: true, configurable: true });
  object[key] = value;
}

/** A deep copy in which objects keep their classes, and whatever was shared is shared still. */
export function cloneState<T>(value: T, copies: Map<object, unknown> = new Map()): T {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const keep = <Copy>(copy: Copy): Copy => {
    copies.set(value, copy);
    return copy;
  };
  if (ArrayBuffer.isView(value)) return keep((value as unknown as Numbers).slice()) as T;
  if (Array.isArray(value)) {
    const copy = keep<unknown[]>([]);
    for (const item of value) copy.push(cloneState(item, copies));
    return copy as T;
  }
  if (value instanceof Map) {
    const copy = keep(new Map());
    for (const [key, item] of value) copy.set(cloneState(key, copies), cloneState(item, copies));
    return copy as T;
  }
  if (value instanceof Set) {
    const copy = keep(new Set());
    for (const item of value) copy.add(cloneState(item, copies));
    return copy as T;
  }
  const copy = keep<Fields>(Object.create(Object.getPrototypeOf(value)));
  for (const key of Object.keys(value)) setField(copy, key, cloneState((value as Fields)[key], copies));
  return copy as T;
}

/** Marks each kind of value, so that `1`, `'1'` and `[1]` hash differently. No state is likely to hold these numbers. */
const TAG = {
  nothing: 0x5bd1e901,
  boolean: 0x4cf5ad02,
  float: 0x27d4eb03,
  string: 0x16566704,
  list: 0x3c6ef305,
  object: 0x510e5206,
  seen: 0x1f83d907,
};

class Hasher {
  hash = 0x811c9dc5 | 0;
  private readonly seen = new Map<object, number>();
  private readonly float = new DataView(new ArrayBuffer(8));

  add(value: unknown): void {
    if (typeof value === 'number') this.addNumber(value);
    else if (typeof value === 'string') this.addString(value);
    else if (typeof value === 'boolean') this.mix(TAG.boolean + (value ? 256 : 0));
    else if (typeof value === 'bigint') this.addString(value.toString());
    else if (typeof value === 'object' && value !== null) this.addObject(value);
    else this.mix(TAG.nothing);
  }

  addObject(value: object, skip?: ReadonlySet<string>): void {
    const seenAs = this.seen.get(value);
    if (seenAs !== undefined) {
      this.mix(TAG.seen + (seenAs << 8));
      return;
    }
    this.seen.set(value, this.seen.size);
    if (ArrayBuffer.isView(value) || Array.isArray(value)) {
      const items = value as ArrayLike<unknown>;
      this.mix(TAG.list + (items.length << 8));
      for (let index = 0; index < items.length; index++) this.add(items[index]);
    } else if (value instanceof Map || value instanceof Set) {
      this.addObject([...value]);
    } else {
      this.mix(TAG.object);
      for (const key of Object.keys(value)) {
        if (skip?.has(key)) continue;
        this.addString(key);
        this.add((value as Fields)[key]);
      }
    }
  }

  private addNumber(value: number): void {
    if ((value | 0) === value) {
      this.mix(value);
      return;
    }
    // NaN has many bit patterns, and engines differ on which they keep.
    this.float.setFloat64(0, Number.isNaN(value) ? 0 : value);
    this.mix(TAG.float);
    this.mix(this.float.getInt32(0));
    this.mix(this.float.getInt32(4));
  }

  private addString(value: string): void {
    this.mix(TAG.string + (value.length << 8));
    for (let index = 0; index < value.length; index++) this.mix(value.charCodeAt(index));
  }

  private mix(word: number): void {
    const mixed = Math.imul(this.hash ^ word, 0x9e3779b1);
    this.hash = (mixed ^ (mixed >>> 15)) + 0x632be5ab;
  }
}

/** A 32-bit hash of a game's state, the same in every JavaScript engine. It catches accidents, not cheats. */
export function hashState(game: object): number {
  const hasher = new Hasher();
  hasher.addObject(game, OUTPUT_FIELDS);
  return hasher.hash >>> 0;
}

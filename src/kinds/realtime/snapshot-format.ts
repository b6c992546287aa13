// Games' states as bytes, so that a page or a server can begin in the middle of a match. It keeps what `cloneState` does.
// Values are written in columns, one for each place in a state: all the scores, then all the levels. Many boards
// then deflate far better than they would one after another.
// An object's contents follow those of all that were met before it, so that a long chain of links needs no deep stack.
// The bytes are the `Legend` as JSON, then each column behind its length, in the order in which they are first needed.

/** The bundler gives each class of a game this static member: the list of all the classes in its bundle. */
export const CLASS_LIST = 'coinop.classes';

export interface AnyClass {
  readonly prototype: object;
}

/** A value begins with one number, which is `TAGS` times a figure, plus one of these. Each says what its figure is. */
export const TAG = {
  /** Its place in `CONSTANTS`. */
  constant: 0,
  /** Its `zigzag`. */
  whole: 1,
  /** 0, and eight bytes follow. */
  float: 2,
  /** Its place among the legend's texts. */
  text: 3,
  /** The same, for its digits. */
  bigint: 4,
  /** How many objects of its state were met before it first was. */
  seen: 5,
  /** Its place among the legend's shapes. */
  object: 6,
} as const;
/** With one to spare. */
export const TAGS = 8;

export const CONSTANTS = [undefined, null, false, true];

export const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};

/**
 * An object's place in `prototypesOf`, and its keys, each of which has a column. A list or a set has two columns, for its
 * size and its items; a map has three, with its keys before its items; and a typed array has one, for its bytes.
 */
export type Shape = readonly [
  type: number | 'Array' | 'Map' | 'Set' | keyof typeof TYPED_ARRAYS,
  ...keys: string[],
];

/** What values refer to by number. */
export interface Legend {
  readonly shapes: readonly Shape[];
  readonly texts: readonly string[];
}

export function prototypesOf(Game: AnyClass): (object | null)[] {
  const classes: readonly AnyClass[] = Reflect.get(Game, Symbol.for(CLASS_LIST)) ?? [Game];
  return [null, Object.prototype, ...classes.map(({ prototype }) => prototype)];
}

/** The values at one place in the states, such as `this.piece.x`. `Bytes` writes or reads them. */
export class Column<Bytes> {
  readonly bytes: Bytes;

  private readonly open: () => Bytes;
  /** By shape, then by field. */
  private readonly parts: Column<Bytes>[][] = [];

  constructor(open: () => Bytes) {
    this.open = open;
    this.bytes = open();
  }

  /** One of the columns of its objects of one shape. */
  part(shape: number, index: number): Column<Bytes> {
    this.parts[shape] ??= [];
    this.parts[shape][index] ??= new Column(this.open);
    return this.parts[shape][index];
  }
}

import { ByteWriter, encodeJson, zigzag } from '../../engine/bytes.ts';
import {
  type AnyClass,
  CONSTANTS,
  Column,
  type Legend,
  prototypesOf,
  type Shape,
  TAG,
  TAGS,
  TYPED_ARRAYS,
} from './snapshot-format.ts';

/** A state holds something that cannot be saved. */
export class UnsavableState extends TypeError {
  /** The way to it from the state, such as `.ships[2].aim`. */
  readonly path: string;

  constructor(what: string, path: string) {
    super(`it holds ${what}`);
    this.path = path;
  }
}

/** An object whose contents have yet to be written. */
interface Met {
  readonly object: object;
  readonly shape: number;
  readonly column: Column<ByteWriter>;
  readonly path: string;
}

/** Gives each different key the next number, from 0. */
function numberOf<Key>(numbers: Map<Key, number>, key: Key): number {
  const number = numbers.get(key) ?? numbers.size;
  numbers.set(key, number);
  return number;
}

class StateWriter {
  private readonly prototypes: readonly (object | null)[];
  private readonly columns: ByteWriter[] = [];
  private readonly root = new Column(() => this.columns[this.columns.push(new ByteWriter()) - 1]);
  /** By their JSON. */
  private readonly shapes = new Map<string, number>();
  private readonly texts = new Map<string, number>();
  private readonly seen = new Map<object, number>();
  private met: Met[] = [];

  constructor(Game: AnyClass) {
    this.prototypes = prototypesOf(Game);
  }

  add(state: object): void {
    this.seen.clear();
    this.met = [];
    this.write(state, this.root, '');
    for (const met of this.met) this.writeContents(met);
  }

  finish(): Uint8Array {
    const shapes = [...this.shapes.keys()].map((json): Shape => JSON.parse(json));
    const legend: Legend = { shapes, texts: [...this.texts.keys()] };
    const whole = new ByteWriter().chunk(encodeJson(legend));
    for (const column of this.columns) whole.chunk(column.view());
    return whole.view();
  }

  private write(value: unknown, column: Column<ByteWriter>, path: string): void {
    const begin = (tag: number, figure: number): ByteWriter => column.bytes.number(figure * TAGS + tag);
    if (typeof value === 'number') {
      if (Object.is(value | 0, value)) begin(TAG.whole, zigzag(value));
      else begin(TAG.float, 0).float(value);
    } else if (typeof value === 'string') begin(TAG.text, numberOf(this.texts, value));
    else if (typeof value === 'bigint') begin(TAG.bigint, numberOf(this.texts, String(value)));
    else if (typeof value === 'boolean' || value === undefined || value === null) {
      begin(TAG.constant, CONSTANTS.indexOf(value));
    } else if (typeof value !== 'object') throw new UnsavableState(`a ${typeof value}`, path);
    else if (this.seen.has(value)) begin(TAG.seen, numberOf(this.seen, value));
    else {
      const shape = numberOf(this.shapes, JSON.stringify(this.shapeOf(value, path)));
      begin(TAG.object, shape);
      this.seen.set(value, this.seen.size);
      if (!ArrayBuffer.isView(value)) this.met.push({ object: value, shape, column, path });
      else
        column.part(shape, 0).bytes.chunk(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    }
  }

  private writeContents({ object, shape, column, path }: Met): void {
    const write = (value: unknown, part: number, step: string): void =>
      this.write(value, column.part(shape, part), path + step);
    if (object instanceof Map || object instanceof Set || Array.isArray(object)) {
      const items = [...object];
      column.part(shape, 0).bytes.number(items.length);
      for (const [index, item] of items.entries()) {
        const parts: unknown[] = object instanceof Map ? item : [item];
        for (const [part, value] of parts.entries()) write(value, 1 + part, `[${index}]`);
      }
    } else {
      for (const [part, [key, value]] of Object.entries(object).entries()) write(value, part, `.${key}`);
    }
  }

  private shapeOf(value: object, path: string): Shape {
    if (Array.isArray(value)) return ['Array'];
    if (value instanceof Map) return ['Map'];
    if (value instanceof Set) return ['Set'];
    const name: string = Reflect.get(value, Symbol.toStringTag);
    if (ArrayBuffer.isView(value) && name in TYPED_ARRAYS) return [name as keyof typeof TYPED_ARRAYS];
    const type = this.prototypes.indexOf(Object.getPrototypeOf(value));
    if (type < 0) throw new UnsavableState("an object whose class is not one of the game's", path);
    return [type, ...Object.keys(value)];
  }
}

/** What one state shares within itself stays shared, but no two states come to share anything. */
export function saveStates(Game: AnyClass, states: readonly object[]): Uint8Array {
  const writer = new StateWriter(Game);
  for (const state of states) writer.add(state);
  return writer.finish();
}

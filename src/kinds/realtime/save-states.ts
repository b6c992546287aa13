import { ByteWriter, encodeJson } from '../../engine/bytes.ts';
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
  path = '';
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

  constructor(Game: AnyClass) {
    this.prototypes = prototypesOf(Game);
  }

  add(state: object): void {
    this.seen.clear();
    this.write(state, this.root);
  }

  finish(): Uint8Array {
    const shapes = [...this.shapes.keys()].map((json): Shape => JSON.parse(json));
    const legend: Legend = { shapes, texts: [...this.texts.keys()] };
    const whole = new ByteWriter().chunk(encodeJson(legend));
    for (const column of this.columns) whole.chunk(column.view());
    return whole.view();
  }

  private write(value: unknown, column: Column<ByteWriter>): void {
    const begin = (tag: number, figure: number): ByteWriter => column.bytes.number(figure * TAGS + tag);
    if (typeof value === 'number') {
      if (Object.is(value | 0, value)) begin(TAG.whole, value < 0 ? -value * 2 - 1 : value * 2);
      else begin(TAG.float, 0).float(value);
    } else if (typeof value === 'string') begin(TAG.text, numberOf(this.texts, value));
    else if (typeof value === 'bigint') begin(TAG.bigint, numberOf(this.texts, String(value)));
    else if (typeof value === 'boolean' || value === undefined || value === null) {
      begin(TAG.constant, CONSTANTS.indexOf(value));
    } else if (typeof value !== 'object') throw new UnsavableState(`it holds a ${typeof value}`);
    else if (this.seen.has(value)) begin(TAG.seen, numberOf(this.seen, value));
    else {
      numberOf(this.seen, value);
      if (Array.isArray(value)) this.writeList(value, column);
      else this.writeObject(value, column);
    }
  }

  private writeList(list: readonly unknown[], column: Column<ByteWriter>): void {
    column.bytes.number(list.length * TAGS + TAG.list);
    for (let index = 0; index < list.length; index++) this.writePart(list[index], column.items, index);
  }

  private writeObject(value: object, column: Column<ByteWriter>): void {
    const shape = this.shapeOf(value);
    const number = numberOf(this.shapes, JSON.stringify(shape));
    column.bytes.number(number * TAGS + TAG.object);
    if (ArrayBuffer.isView(value)) {
      column.field(number, 0).bytes.chunk(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    } else if (value instanceof Map || value instanceof Set) this.write([...value], column.field(number, 0));
    else {
      for (const [index, [key, field]] of Object.entries(value).entries())
        this.writePart(field, column.field(number, index), key);
    }
  }

  private writePart(value: unknown, column: Column<ByteWriter>, key: string | number): void {
    try {
      this.write(value, column);
    } catch (error) {
      if (error instanceof UnsavableState)
        error.path = (typeof key === 'number' ? `[${key}]` : `.${key}`) + error.path;
      throw error;
    }
  }

  private shapeOf(value: object): Shape {
    if (value instanceof Map) return ['Map'];
    if (value instanceof Set) return ['Set'];
    const name: string = Reflect.get(value, Symbol.toStringTag);
    if (ArrayBuffer.isView(value) && name in TYPED_ARRAYS) return [name as keyof typeof TYPED_ARRAYS];
    const type = this.prototypes.indexOf(Object.getPrototypeOf(value));
    if (type < 0) throw new UnsavableState("it holds an object whose class is not one of the game's");
    return [type, ...Object.keys(value)];
  }
}

/** What one state shares within itself stays shared, but no two states come to share anything. */
export function saveStates(Game: AnyClass, states: readonly object[]): Uint8Array {
  const writer = new StateWriter(Game);
  for (const state of states) writer.add(state);
  return writer.finish();
}

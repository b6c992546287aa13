import { ByteReader, decodeJson } from '../../engine/bytes.ts';
import { setField } from '../../engine/state.ts';
import {
  type AnyClass,
  CONSTANTS,
  Column,
  type Legend,
  prototypesOf,
  TAG,
  TAGS,
  TYPED_ARRAYS,
} from './snapshot-format.ts';

class StateReader {
  private readonly prototypes: readonly (object | null)[];
  private readonly legend: Legend;
  private readonly root: Column<ByteReader>;
  private seen: object[] = [];

  constructor(Game: AnyClass, bytes: Uint8Array) {
    const whole = new ByteReader(bytes);
    this.prototypes = prototypesOf(Game);
    this.legend = decodeJson(whole.chunk()) as Legend;
    this.root = new Column(() => new ByteReader(whole.chunk()));
  }

  readAll(): unknown[] {
    const states: unknown[] = [];
    while (!this.root.bytes.done) {
      this.seen = [];
      states.push(this.read(this.root));
    }
    return states;
  }

  private read(column: Column<ByteReader>): unknown {
    const head = column.bytes.number();
    const tag = head % TAGS;
    const figure = (head - tag) / TAGS;
    if (tag === TAG.whole) return figure % 2 === 1 ? -(figure + 1) / 2 : figure / 2;
    if (tag === TAG.constant) return CONSTANTS[figure];
    if (tag === TAG.object) return this.readObject(figure, column);
    if (tag === TAG.list) return this.readList(figure, column);
    if (tag === TAG.text) return this.legend.texts[figure];
    if (tag === TAG.seen) return this.seen[figure];
    return tag === TAG.float ? column.bytes.float() : BigInt(this.legend.texts[figure]);
  }

  /** Call it before reading what an object holds, which may lead back to it. */
  private meet<Met extends object>(object: Met): Met {
    this.seen.push(object);
    return object;
  }

  private readList(length: number, column: Column<ByteReader>): unknown[] {
    const list = this.meet<unknown[]>([]);
    while (list.length < length) list.push(this.read(column.items));
    return list;
  }

  private readObject(number: number, column: Column<ByteReader>): object {
    const shape = this.legend.shapes[number];
    const type = shape[0];
    if (typeof type === 'number') {
      const object = this.meet(Object.create(this.prototypes[type]));
      for (let index = 1; index < shape.length; index++)
        setField(object, shape[index] as string, this.read(column.field(number, index - 1)));
      return object;
    }
    const contents = column.field(number, 0);
    if (type === 'Map') {
      const map = this.meet(new Map());
      for (const [key, item] of this.read(contents) as unknown[][]) map.set(key, item);
      return map;
    }
    if (type === 'Set') {
      const set = this.meet(new Set());
      for (const item of this.read(contents) as unknown[]) set.add(item);
      return set;
    }
    return this.meet(new TYPED_ARRAYS[type](new Uint8Array(contents.bytes.chunk()).buffer));
  }
}

/** Reads what `saveStates` wrote for the same bundle. */
export function restoreStates<State>(Game: AnyClass, bytes: Uint8Array): State[] {
  return new StateReader(Game, bytes).readAll() as State[];
}

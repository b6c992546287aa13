import { ByteReader, decodeJson, unzigzag } from '../../engine/bytes.ts';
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

/** An object of the state that is being read. It is empty until its turn comes. */
interface Met {
  readonly object: object;
  readonly shape: number;
  readonly column: Column<ByteReader>;
}

class StateReader {
  private readonly prototypes: readonly (object | null)[];
  private readonly legend: Legend;
  /** By shape. */
  private readonly keys: readonly string[][];
  private readonly root: Column<ByteReader>;
  private met: Met[] = [];

  constructor(Game: AnyClass, bytes: Uint8Array) {
    const whole = new ByteReader(bytes);
    this.prototypes = prototypesOf(Game);
    this.legend = decodeJson(whole.chunk()) as Legend;
    this.keys = this.legend.shapes.map(([, ...keys]) => keys);
    this.root = new Column(() => new ByteReader(whole.chunk()));
  }

  readAll(): unknown[] {
    const states: unknown[] = [];
    while (!this.root.bytes.done) {
      this.met = [];
      states.push(this.read(this.root));
      for (const met of this.met) this.fill(met);
    }
    return states;
  }

  private read(column: Column<ByteReader>): unknown {
    const head = column.bytes.number();
    const tag = head % TAGS;
    const figure = (head - tag) / TAGS;
    if (tag === TAG.whole) return unzigzag(figure);
    if (tag === TAG.constant) return CONSTANTS[figure];
    if (tag === TAG.object) return this.meet(figure, column);
    if (tag === TAG.text) return this.legend.texts[figure];
    if (tag === TAG.seen) return this.met[figure].object;
    return tag === TAG.float ? column.bytes.float() : BigInt(this.legend.texts[figure]);
  }

  private meet(shape: number, column: Column<ByteReader>): object {
    const object = this.make(shape, column);
    this.met.push({ object, shape, column });
    return object;
  }

  private make(shape: number, column: Column<ByteReader>): object {
    const type = this.legend.shapes[shape][0];
    if (typeof type === 'number') return Object.create(this.prototypes[type]);
    if (type === 'Array') return [];
    if (type === 'Map') return new Map();
    if (type === 'Set') return new Set();
    return new TYPED_ARRAYS[type](new Uint8Array(column.part(shape, 0).bytes.chunk()).buffer);
  }

  private fill({ object, shape, column }: Met): void {
    const read = (part: number): unknown => this.read(column.part(shape, part));
    if (object instanceof Map || object instanceof Set || Array.isArray(object)) {
      for (let left = column.part(shape, 0).bytes.number(); left > 0; left--) {
        if (object instanceof Map) object.set(read(1), read(2));
        else if (object instanceof Set) object.add(read(1));
        else object.push(read(1));
      }
    } else {
      const keys = this.keys[shape];
      for (let part = 0; part < keys.length; part++)
        setField(object as Record<string, unknown>, keys[part], read(part));
    }
  }
}

/** Reads what `saveStates` wrote for the same bundle. */
export function restoreStates<State>(Game: AnyClass, bytes: Uint8Array): State[] {
  return new StateReader(Game, bytes).readAll() as State[];
}

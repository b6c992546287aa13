// A table's patches as bytes. Moves repeat the same few keys and sentences, so each is spelt out only once to a viewer.

import { ByteReader, ByteWriter } from '../../../engine/bytes.ts';
import { forEachChange, type ViewPatch } from './patch.ts';

// A change is how many keys its path shares with the last one's, how many follow, those keys, and a value.
// A value begins with one number: a count, an index or the value itself, times `KINDS`, plus one of these.
const KINDS = 8;
const CONSTANT = 0;
const WHOLE = 1;
const FLOAT = 2;
/** A string that the reader has, by its index. */
const WORD = 3;
/** The same, followed by its text. */
const NEW_WORD = 4;
const LIST = 5;
/** Keys and values in turn, up to an `undefined`. */
const RECORD = 6;

const CONSTANTS = [undefined, null, false, true];
const LARGEST_WHOLE = 2 ** 27;
/** Rules can make up strings without end, so past this many the encoder starts again. */
const MOST_WORDS = 4096;

type Key = string | number;

/** The words that one viewer has been told. They must read all its patches, in order. A new one may take over at any time. */
export class Vocabulary {
  /** The encoder's numbering that `indexes` is by. */
  numbering?: unknown;
  /** The viewer's own index of each word, plus one. They count for themselves, so an index tells nothing of others. */
  indexes = new Uint16Array(0);
  size = 0;
}

/** Writes the patches of all the tables of a game. One map of words stays in the processor's cache, as one for each viewer would not. */
export class PatchEncoder {
  private numbering = new Map<string, number>();
  private readonly writer = new ByteWriter();
  private readonly lastPath: Key[] = [];
  private known = new Vocabulary();

  /** The changes from one value to another: no bytes if there are none. The next call overwrites them. */
  write(before: object, after: object, known: Vocabulary): Uint8Array {
    if (this.numbering.size > MOST_WORDS) this.numbering = new Map();
    if (known.numbering !== this.numbering)
      Object.assign(known, new Vocabulary(), { numbering: this.numbering });
    this.known = known;
    this.writer.clear();
    let lastLength = 0;
    forEachChange(before, after, (path, value) => {
      const { lastPath } = this;
      let shared = 0;
      while (shared < lastLength && path[shared] === lastPath[shared]) shared++;
      this.writer.number(shared).number(path.length - shared);
      for (lastLength = shared; lastLength < path.length; lastLength++) {
        lastPath[lastLength] = path[lastLength];
        this.value(path[lastLength]);
      }
      this.value(value);
    });
    return this.writer.view();
  }

  private head(kind: number, number: number): ByteWriter {
    return this.writer.number(number * KINDS + kind);
  }

  private value(value: unknown): void {
    if (typeof value === 'string') this.word(value);
    else if (typeof value === 'number') this.number(value);
    else if (typeof value !== 'object' || value === null) this.constant(value);
    else if (Array.isArray(value)) {
      this.head(LIST, value.length);
      for (const item of value) this.value(item);
    } else this.record(value as Record<string, unknown>);
  }

  private constant(value: unknown): void {
    this.head(CONSTANT, Math.max(0, CONSTANTS.indexOf(value as undefined)));
  }

  private number(value: number): void {
    if (Number.isInteger(value) && value >= 0 && value < LARGEST_WHOLE) this.head(WHOLE, value);
    else this.head(FLOAT, 0).float(value);
  }

  private word(word: string): void {
    const { numbering, known } = this;
    let number = numbering.get(word);
    if (number === undefined) {
      number = numbering.size;
      numbering.set(word, number);
    }
    if (number >= known.indexes.length) {
      const larger = new Uint16Array(numbering.size * 2);
      larger.set(known.indexes);
      known.indexes = larger;
    }
    if (known.indexes[number] > 0) this.head(WORD, known.indexes[number] - 1);
    else {
      this.head(NEW_WORD, known.size).text(word);
      known.indexes[number] = ++known.size;
    }
  }

  private record(record: Record<string, unknown>): void {
    this.head(RECORD, 0);
    for (const key in record) {
      if (record[key] === undefined) continue;
      this.word(key);
      this.value(record[key]);
    }
    this.head(CONSTANT, 0);
  }
}

export class PatchReader {
  private readonly words: string[] = [];

  read(bytes: Uint8Array): ViewPatch {
    const reader = new ByteReader(bytes);
    const patch: ViewPatch[number][] = [];
    let path: Key[] = [];
    while (!reader.done) {
      path = path.slice(0, reader.number());
      for (let more = reader.number(); more > 0; more--) path.push(this.value(reader) as Key);
      const value = this.value(reader);
      patch.push(value === undefined ? [path] : [path, value]);
    }
    return patch;
  }

  private value(reader: ByteReader): unknown {
    const head = reader.number();
    const kind = head % KINDS;
    const number = Math.floor(head / KINDS);
    if (kind === CONSTANT) return CONSTANTS[number];
    if (kind === WHOLE) return number;
    if (kind === FLOAT) return reader.float();
    if (kind === NEW_WORD) this.words[number] = reader.text();
    if (kind === NEW_WORD || kind === WORD) return this.words[number];
    if (kind === LIST) return Array.from({ length: number }, () => this.value(reader));
    const fields: [string, unknown][] = [];
    for (let key = this.value(reader); typeof key === 'string'; key = this.value(reader)) {
      fields.push([key, this.value(reader)]);
    }
    return Object.fromEntries(fields);
  }
}

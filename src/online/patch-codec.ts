// A table's patches as bytes. Moves repeat the same few keys and sentences, so each is spelt out only once to a viewer.
import { forEachChange, type ViewPatch } from '../engine/table/patch.ts';
import { ByteReader, ByteWriter } from './bytes.ts';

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
/** Rules can make up strings without end, so past this many the writer starts again. */
const MOST_WORDS = 4096;

/** Writes one viewer's patches, which must all be read, in order. A new writer may take over at any time. */
export class PatchWriter {
  private readonly words = new Map<string, number>();
  private readonly writer = new ByteWriter();

  /** The changes from one value to another: no bytes if there are none. They depend on nothing but what is shown. */
  write(before: object, after: object): Uint8Array {
    if (this.words.size > MOST_WORDS) this.words.clear();
    this.writer.clear();
    forEachChange(before, after, (path, value) => {
      this.value(path);
      this.value(value);
    });
    return this.writer.written();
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
    const { words } = this;
    const index = words.get(word);
    if (index !== undefined) this.head(WORD, index);
    else {
      this.head(NEW_WORD, words.size).text(word);
      words.set(word, words.size);
    }
  }

  private record(record: Record<string, unknown>): void {
    this.head(RECORD, 0);
    for (const key in record) {
      if (record[key] === undefined) continue;
      this.word(key);
      this.value(record[key]);
    }
    this.constant(undefined);
  }
}

export class PatchReader {
  private readonly words: string[] = [];

  read(bytes: Uint8Array): ViewPatch {
    const reader = new ByteReader(bytes);
    const patch: ViewPatch[number][] = [];
    while (!reader.done) {
      const path = this.value(reader) as (string | number)[];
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

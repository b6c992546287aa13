// Browsers and Node have these two. A bare engine does not, and must still be able to load this file to play a replay.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Seven bits to a byte, so five bytes hold any 32-bit number. */
const MAX_NUMBER_BYTES = 5;
/** Scratch space in which a number and its eight bytes turn into each other. */
const FLOAT_BYTES = new Uint8Array(8);
const FLOAT = new DataView(FLOAT_BYTES.buffer);

export function encodeJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function decodeJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Numbers 0, -1, 1, -2 and so on as 0, 1, 2, 3, so that a small one of either sign stays small. */
export function zigzag(value: number): number {
  return value < 0 ? -value * 2 - 1 : value * 2;
}

export function unzigzag(value: number): number {
  return value % 2 === 1 ? -(value + 1) / 2 : value / 2;
}

/** A buffer that grows as it is written. */
export class ByteWriter {
  private buffer: Uint8Array;
  private length = 0;

  constructor(room: number = 64) {
    this.buffer = new Uint8Array(room);
  }

  get size(): number {
    return this.length;
  }

  byte(value: number): this {
    this.makeRoom(1);
    this.buffer[this.length++] = value;
    return this;
  }

  float(value: number): this {
    FLOAT.setFloat64(0, value);
    return this.bytes(FLOAT_BYTES);
  }

  /** A whole number from 0, in as few bytes as hold it. */
  number(value: number): this {
    this.makeRoom(MAX_NUMBER_BYTES);
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.buffer[this.length++] = (rest % 128) | 128;
    this.buffer[this.length++] = rest;
    return this;
  }

  signed(value: number): this {
    return this.number(zigzag(value));
  }

  bytes(bytes: Uint8Array): this {
    this.makeRoom(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** Bytes behind their count. */
  chunk(bytes: Uint8Array): this {
    return this.number(bytes.length).bytes(bytes);
  }

  /** Each UTF-16 unit as a number. For a few words that is much quicker than `TextEncoder`. */
  text(text: string): this {
    this.number(text.length);
    for (let index = 0; index < text.length; index++) this.number(text.charCodeAt(index));
    return this;
  }

  /** Starts again, in the room that it has. */
  clear(): void {
    this.length = 0;
  }

  /** What has been written, until it is cleared. */
  view(): Uint8Array {
    // A part of a small array costs far more than the array did: it has to be moved off the heap.
    return this.length === this.buffer.length ? this.buffer : this.buffer.subarray(0, this.length);
  }

  /** A copy of what has been written. */
  written(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  private makeRoom(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(Math.max(this.buffer.length * 2, this.length + count));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** Reads what a `ByteWriter` wrote, and throws a `RangeError` on anything else. */
export class ByteReader {
  private readonly bytes: Uint8Array;
  /** How many of them have been read. */
  offset: number;

  constructor(bytes: Uint8Array, offset: number = 0) {
    this.bytes = bytes;
    this.offset = offset;
  }

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  byte(): number {
    if (this.done) throw new RangeError('it ends inside a number');
    return this.bytes[this.offset++];
  }

  float(): number {
    for (let index = 0; index < FLOAT_BYTES.length; index++) FLOAT_BYTES[index] = this.byte();
    return FLOAT.getFloat64(0);
  }

  number(): number {
    let value = 0;
    for (let count = 0, weight = 1; count < MAX_NUMBER_BYTES; count++, weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
    throw new RangeError('a number is too long');
  }

  signed(): number {
    return unzigzag(this.number());
  }

  text(): string {
    let text = '';
    for (let left = this.number(); left > 0; left--) text += String.fromCharCode(this.number());
    return text;
  }

  rest(): Uint8Array {
    return this.chunk(this.bytes.length - this.offset);
  }

  /** So many bytes, or as many as the number before them says. */
  chunk(count: number = this.number()): Uint8Array {
    const end = count + this.offset;
    if (end > this.bytes.length) throw new RangeError('it is cut short');
    const chunk = this.bytes.subarray(this.offset, end);
    this.offset = end;
    return chunk;
  }
}

// Every engine that runs this folder has these two, but they are not in the language's own types.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder();
/** Seven bits to a byte, so five bytes hold any 32-bit number. */
const MAX_NUMBER_BYTES = 5;

export function encodeJson(value: unknown): Uint8Array {
  return ENCODER.encode(JSON.stringify(value));
}

export function decodeJson(bytes: Uint8Array): unknown {
  return JSON.parse(DECODER.decode(bytes));
}

/** A buffer that grows as it is written. */
export class ByteWriter {
  private buffer = new Uint8Array(64);
  private length = 0;

  /** A whole number from 0, in as few bytes as hold it. */
  number(value: number): this {
    this.makeRoom(MAX_NUMBER_BYTES);
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.buffer[this.length++] = (rest % 128) | 128;
    this.buffer[this.length++] = rest;
    return this;
  }

  signed(value: number): this {
    return this.number(value < 0 ? -value * 2 - 1 : value * 2);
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
  private offset = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  number(): number {
    let value = 0;
    for (let count = 0, weight = 1; count < MAX_NUMBER_BYTES; count++, weight *= 128) {
      if (this.done) throw new RangeError('it ends inside a number');
      const byte = this.bytes[this.offset++];
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
    throw new RangeError('a number is too long');
  }

  signed(): number {
    const value = this.number();
    return value % 2 === 1 ? -(value + 1) / 2 : value / 2;
  }

  chunk(): Uint8Array {
    const end = this.number() + this.offset;
    if (end > this.bytes.length) throw new RangeError('it is cut short');
    const chunk = this.bytes.subarray(this.offset, end);
    this.offset = end;
    return chunk;
  }

  rest(): Uint8Array {
    const rest = this.bytes.subarray(this.offset);
    this.offset = this.bytes.length;
    return rest;
  }
}

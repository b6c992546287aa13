import { chacha20 } from '@noble/ciphers/chacha.js';
import { hexToBytes } from '@noble/ciphers/utils.js';
import { Rng } from '../../engine/rng.ts';

const KEY_DIGITS = 64;
const BATCH_BYTES = 512;
const BLOCK_BYTES = 64;
const TWO_TO_THE_32 = 4_294_967_296;
const TWO_TO_THE_53 = 9_007_199_254_740_992;

/** An `Rng` on the ChaCha20 key stream: the cards seen so far say nothing of those to come. */
export class SecretRng extends Rng {
  /** How many numbers have been drawn. */
  drawn = 0;
  private readonly key: Uint8Array;
  private readonly nonce = new Uint8Array(12);
  private batch: DataView = new DataView(new ArrayBuffer(0));

  /** Each `stream` of a seed is unrelated to the others. */
  constructor(seed: string, stream: number = 0) {
    super(0);
    if (typeof seed !== 'string' || !/^[0-9a-f]{32,64}$/i.test(seed)) {
      throw new RangeError('A table’s seed must be 32 to 64 hexadecimal digits: 128 to 256 secret bits.');
    }
    this.nonce[0] = stream;
    this.key = hexToBytes(seed.padEnd(KEY_DIGITS, '0'));
  }

  /** Another such stream, from which this one cannot be worked out. */
  fork(): SecretRng {
    const words = Array.from({ length: KEY_DIGITS / 8 }, () => this.int(TWO_TO_THE_32));
    return new SecretRng(words.map((word) => word.toString(16).padStart(8, '0')).join(''));
  }

  override next(): number {
    const position = this.drawn++ * 8;
    const at = position % BATCH_BYTES;
    if (at === 0) {
      const bytes = new Uint8Array(BATCH_BYTES);
      chacha20(this.key, this.nonce, bytes, bytes, position / BLOCK_BYTES);
      this.batch = new DataView(bytes.buffer);
    }
    return ((this.batch.getUint32(at) >>> 11) * TWO_TO_THE_32 + this.batch.getUint32(at + 4)) / TWO_TO_THE_53;
  }
}

import { createCipheriv } from 'node:crypto';
import { expect, it } from 'vitest';
import { SecretRng } from './secret-rng.ts';

it('draws from the ChaCha20 key stream of its seed, as OpenSSL makes it', () => {
  const seed = '0123456789abcdef'.repeat(4);
  const stream = createCipheriv('chacha20', Buffer.from(seed, 'hex'), Buffer.alloc(16)).update(
    Buffer.alloc(1600),
  );
  const random = new SecretRng(seed);
  for (let at = 0; at < stream.length; at += 8) {
    expect(random.next()).toBe(
      ((stream.readUInt32BE(at) >>> 11) * 2 ** 32 + stream.readUInt32BE(at + 4)) / 2 ** 53,
    );
  }
});

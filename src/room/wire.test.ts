import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeCommand } from './commands.ts';
import { Refusal } from './refusal.ts';
import { decodeServerMessage, encodeCommand, encodeServerMessage } from './wire.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const text = (value) => new TextEncoder().encode(value);

describe('the wire format', () => {
  it("carries a match's bytes as they are, both ways", () => {
    fc.assert(
      fc.property(fc.nat(), fc.uint8Array({ maxLength: 200 }), (round, bytes) => {
        const command = { type: 'match', round, bytes };
        expect(decodeCommand(encodeCommand(command))).toEqual(command);
        for (const message of [
          { type: 'match', bytes },
          { type: 'matchStart', start: { round }, bytes },
        ]) {
          expect(decodeServerMessage(encodeServerMessage(message))).toEqual(message);
        }
      }),
      SEEDED,
    );
  });

  it.each([1234.567, 0, 1, 60_000, -5, 2 ** 32, 2 ** 40])('carries the time %d of a ping exactly', (sent) => {
    const ping = { type: 'ping', sent };
    const pong = { type: 'pong', sent: ping.sent, now: 1_800_000_000_123 };
    expect(decodeCommand(encodeCommand(ping))).toEqual(ping);
    expect(decodeServerMessage(encodeServerMessage(pong))).toEqual(pong);
  });

  it.each([
    ['nothing', new Uint8Array(), /JSON/],
    ['a cut-off round', Uint8Array.of(1, 255), /ends inside a number/],
    ['an unknown name', text('{"type":"constructor"}'), /type/],
    ['a wrong field', text('{"type":"addBot","level":9}'), /level/],
    ['an unknown setting', text('{"type":"configure","settings":{"sets":4}}'), /sets/],
    ['too many bytes', new Uint8Array(16_001), /at most 16000 bytes/],
  ])('refuses %s, and says why', (_, bytes, why) => {
    expect(() => decodeCommand(bytes)).toThrow(why);
  });

  it('reads any bytes as a command or a refusal', () => {
    fc.assert(
      fc.property(fc.constantFrom(1, 123), fc.uint8Array({ maxLength: 40 }), (first, rest) => {
        try {
          expect(decodeCommand(Uint8Array.of(first, ...rest)).type).toBe('match');
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});

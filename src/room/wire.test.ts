import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packInputs, unpackInputs } from '../engine/packed-inputs.ts';
import { decodeCommand } from './commands.ts';
import { Refusal } from './refusal.ts';
import { decodeServerMessage, encodeCommand, encodeServerMessage } from './wire.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const spans = fc.array(
  fc.record({
    mask: fc.oneof(
      fc.nat(0xffff),
      fc.nat(16).map((bit) => (1 << bit) >> 1),
    ),
    ticks: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 1e6 })),
    target: fc.integer({ min: -1, max: 99 }),
    axes: fc.option(fc.array(fc.integer({ min: -32_767, max: 32_767 }), { minLength: 1, maxLength: 4 }), {
      nil: undefined,
    }),
  }),
);
const text = (value) => new TextEncoder().encode(value);

describe('the wire format', () => {
  it('carries any batch', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), fc.nat(), spans, (round, epoch, from, inputs) => {
        const command = { type: 'inputs', round, epoch, from, inputs };
        expect(decodeCommand(encodeCommand(command))).toEqual(command);
      }),
      SEEDED,
    );
  });

  it('lets packed logs be joined end to end', () => {
    fc.assert(
      fc.property(spans, spans, (first, second) => {
        expect(
          unpackInputs(Uint8Array.from([...packInputs(first), ...packInputs(second, first.at(-1)?.target)])),
        ).toEqual([...first, ...second]);
      }),
      SEEDED,
    );
  });

  it('carries every kind of news', () => {
    const news = [
      { kind: 'inputs', seat: 99, packed: Uint8Array.of(4, 1) },
      { kind: 'inputs', seat: 0, packed: Uint8Array.of(16) },
      { kind: 'inputs', seat: 1, packed: new Uint8Array(300) },
      { kind: 'hash', seat: 3, tick: 300, hash: 0xffffffff },
      { kind: 'form', form: { type: '雪' } },
      { kind: 'letter', seat: 1, tick: 9, from: 0, form: 0, data: [1] },
      { kind: 'letter', seat: 2, tick: 9, from: 1, form: 99, data: null },
      { kind: 'letter', seat: 2, tick: 9, from: 1, form: 1, data: undefined },
      {
        kind: 'mail',
        seat: 0,
        mail: { kind: 'letter', tick: 9, letter: { from: 1, type: 'a' }, flash: { text: 'A', color: 'red' } },
      },
      { kind: 'clock', start: 1.5, from: 0 },
    ];
    expect(decodeServerMessage(encodeServerMessage({ type: 'news', news }))).toStrictEqual({
      type: 'news',
      news,
    });
  });

  it('carries the times of a ping exactly', () => {
    const ping = { type: 'ping', sent: 1234.567 };
    const pong = { type: 'pong', sent: ping.sent, now: 1_800_000_000_123 };
    expect(decodeCommand(encodeCommand(ping))).toEqual(ping);
    expect(decodeServerMessage(encodeServerMessage(pong))).toEqual(pong);
  });

  it('takes one byte for an ordinary change of input', () => {
    expect(packInputs([{ mask: 8, ticks: 6, target: 3 }], 3)).toHaveLength(1);
  });

  it.each([
    ['nothing', new Uint8Array(), /JSON/],
    ['a cut-off batch', Uint8Array.of(1, 1, 0), /ends inside a number/],
    ['an input of no ticks', Uint8Array.of(1, 1, 0, 0, 0, 0), /no ticks/],
    ['a seventeenth button', Uint8Array.of(1, 1, 0, 0, 0x1d, 128, 128, 4), /16 buttons/],
    ['a million axes', Uint8Array.of(1, 1, 0, 0, 0xfe, 177, 132, 61), /1000000 axes/],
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
          expect(decodeCommand(Uint8Array.of(first, ...rest)).type).toBe('inputs');
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});

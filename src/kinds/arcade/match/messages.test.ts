import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packInputs, unpackInputs } from '../../../engine/packed-inputs.ts';
import { decodeFromPage, decodeOpening, encodeBatch, encodeOpening } from './messages.ts';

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

describe("an arcade match's messages", () => {
  it('carries any batch', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), spans, (epoch, from, inputs) => {
        const batch = { epoch, from, inputs };
        expect(decodeFromPage(encodeBatch(batch))).toEqual(batch);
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

  it('carries every kind of update', () => {
    const updates = [
      { kind: 'inputs', seat: 99, packed: Uint8Array.of(4, 1) },
      { kind: 'inputs', seat: 0, packed: Uint8Array.of(16) },
      { kind: 'inputs', seat: 1, packed: new Uint8Array(300) },
      { kind: 'hash', seat: 3, tick: 300, hash: 0xffffffff },
      { kind: 'form', form: { type: '雪' } },
      { kind: 'form', form: { type: 'fog', flash: { text: { en: 'Fog', ja: '霧' }, color: '#fff' } } },
      { kind: 'form', form: { type: '', flash: { text: '', color: '' } } },
      { kind: 'letter', seat: 1, tick: 9, from: 0, form: 0, data: [1] },
      { kind: 'letter', seat: 2, tick: 9, from: 1, form: 99, data: null },
      { kind: 'letter', seat: 2, tick: 9, from: 1, form: 1, data: undefined },
      {
        kind: 'mail',
        seat: 0,
        mail: { kind: 'letter', tick: 9, letter: { from: 1, type: 'a' }, flash: { text: 'A', color: 'red' } },
      },
      { kind: 'clock', start: 1.5, from: 0 },
      { kind: 'epoch', seat: 99, epoch: 300 },
    ];
    for (const snapshot of [undefined, Uint8Array.of(1, 2, 3)]) {
      expect(decodeOpening(encodeOpening({ seed: 1 }, { snapshot, history: updates }))).toStrictEqual({
        setup: { seed: 1 },
        snapshot,
        history: updates,
      });
    }
  });

  it('takes one byte for an ordinary change of input', () => {
    expect(packInputs([{ mask: 8, ticks: 6, target: 3 }], 3)).toHaveLength(1);
  });

  it.each([
    ['a cut-off batch', Uint8Array.of(0, 0), /ends inside a number/],
    ['an input of no ticks', Uint8Array.of(0, 0, 0, 0, 0), /no ticks/],
    ['a seventeenth button', Uint8Array.of(0, 0, 0, 0x1d, 128, 128, 4), /16 buttons/],
    ['a million axes', Uint8Array.of(0, 0, 0, 0xfe, 177, 132, 61), /1000000 axes/],
    ['an unknown type', Uint8Array.of(9), /no such message/],
  ])('refuses %s, and says why', (_, bytes, why) => {
    expect(() => decodeFromPage(bytes)).toThrow(why);
  });

  it('reads any bytes as a batch, or refuses them', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 40 }), (rest) => {
        try {
          expect(decodeFromPage(Uint8Array.of(0, ...rest))).toHaveProperty('inputs');
        } catch (error) {
          expect(error).toBeInstanceOf(RangeError);
        }
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});

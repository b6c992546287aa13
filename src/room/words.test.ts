import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeCode, parseCode } from './code.ts';
import { parseChatLine, parseName } from './words.ts';

describe('names', () => {
  it.each([
    ['  Ana \t María\n', 'Ana María'],
    ['ゆうき', 'ゆうき'],
    ['نور', 'نور'],
    ['Jose\u0301', 'José'],
    ['\u202eevil\u0000\u2066', 'evil'],
    ['<img src=x>', '<img src=x>'],
    ['👨‍👩‍👧‍👦'.repeat(16), '👨‍👩‍👧‍👦'.repeat(16)],
  ])('%j is %j', (typed, name) => {
    expect(parseName(typed)).toBe(name);
  });

  it.each([
    ['', 'name-needed'],
    [' \u200b\u3164\u200d', 'name-needed'],
    ['x'.repeat(17), 'name-too-long'],
    [`a${'\u0316'.repeat(400)}`, 'name-too-long'],
  ])('%j is refused as %s', (typed, code) => {
    expect(() => parseName(typed)).toThrow(expect.objectContaining({ code }));
  });
});

describe('chat lines', () => {
  it('have up to 300 characters as a person counts them', () => {
    expect(parseChatLine('🇯🇵'.repeat(300))).toHaveLength(1200);
    expect(() => parseChatLine('a'.repeat(301))).toThrow('at most 300');
  });

  it('never keep a control character, and read the same a second time', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 50 }), (typed) => {
        const line = parseChatLine(typed);
        expect(line).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
        expect(parseChatLine(line)).toBe(line);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('room codes', () => {
  it.each([
    'K7MQ2X',
    ' k7m q2x\n',
    'K7M-Q2X',
    'k7m–q2x',
    'Ｋ７ＭーＱ２Ｘ',
    'https://example.org/arcade/#/room/K7MQ2X',
    'Join me: http://192.0.2.7:8080/#/room/k7mq2x.',
    'https://example.org/%23/room/K7MQ2X?from=chat',
  ])('%j is K7MQ2X', (typed) => {
    expect(parseCode(typed)).toBe('K7MQ2X');
  });

  it.each(['', 'K7MQ2', 'K7MQ2XX', 'K7MQ20', 'KIMQ2X', 'https://example.org/#/'])(
    '%j is no code',
    (typed) => {
      expect(parseCode(typed)).toBeUndefined();
    },
  );

  it('are made without I, O, 0 and 1', () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 6, maxLength: 6 }), (bytes) => {
        expect(makeCode(bytes)).toMatch(/^[A-HJ-NP-Z2-9]{6}$/);
      }),
      { seed: 1 },
    );
  });
});

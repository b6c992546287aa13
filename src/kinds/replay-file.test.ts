import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SELF } from '../engine/input.ts';
import { logProblem, toInputLog, toSpans } from '../engine/input-log.ts';
import { ReplayError } from '../engine/replay-fields.ts';
import { MAX_REPLAY_BYTES, makeReplayFile } from '../engine/replay-file.ts';
import { framesOf, record } from '../engine/spans.ts';
import { duel } from './arcade/fixtures/duel.ts';
import { verifyReplay } from './arcade/replay.ts';
import { MAX_SEAT_TICKS } from './arcade/replay-check.ts';
import { parseAnyReplay } from './replay-file.ts';

const SEEDED = { seed: 4, numRuns: 200 };
/** Never rewrite this file: whatever it holds, players hold too. */
const FORMAT_1 = readFileSync(new URL('./arcade/fixtures/format-1.replay.json', import.meta.url), 'utf8');

function edited(edit) {
  const replay = JSON.parse(FORMAT_1);
  edit(replay, replay.seats[0]);
  return JSON.stringify(replay);
}

function refusal(file) {
  try {
    parseAnyReplay(file);
  } catch (error) {
    expect(error).toBeInstanceOf(ReplayError);
    return `${error.reason}: ${error.message}`;
  }
  return 'opened';
}

describe('an input log', () => {
  const span = fc.record({
    mask: fc.constantFrom(0, 1, 48, 65_535),
    axes: fc.constantFrom(undefined, [0, 0], [-32_767, 5], [1, 2, 3, 4]),
    target: fc.constantFrom(SELF, 0, 2),
    ticks: fc.integer({ min: 1, max: 9 }),
  });

  it('comes back from a file as it went in', () => {
    const property = fc.property(fc.array(span, { maxLength: 30 }), (spans) => {
      const log = [];
      for (const { ticks, ...frame } of spans) record(log, frame, ticks);
      const written = JSON.parse(JSON.stringify(toInputLog(log)));
      expect(logProblem(written, 3)).toBeUndefined();
      expect(toSpans(written)).toEqual(log);
    });
    fc.assert(property, SEEDED);
  });

  it('is as long as its masks, whatever the other lists say', () => {
    const log = JSON.parse('{"masks": [[1, 3]], "axes": [[[4, 5], 1]], "targets": [[1, 2], [0, 99]]}');
    expect([...framesOf(toSpans(log))].map(({ axes, target }) => [axes, target])).toEqual([
      [[4, 5], 1],
      [undefined, 1],
      [undefined, 0],
    ]);
  });

  it('is not expanded to be read', () => {
    expect(toSpans({ masks: [[1, 1e15]], targets: [[0, 1e14]] }).map(({ ticks }) => ticks)).toEqual([
      1e14, 9e14,
    ]);
  });
});

describe('a replay file', () => {
  it('of format 1 opens, and gives its results', () => {
    const replay = parseAnyReplay(FORMAT_1);
    const { ok, seats } = verifyReplay(duel(), replay);
    expect(seats.map(({ name, actual }) => [name, actual])).toEqual([
      ['Zoë', { score: 5, over: false, ticks: 40, won: false }],
      ['さくら', { score: 7, over: true, ticks: 31, won: false }],
    ]);
    expect(ok).toBe(true);
    expect(JSON.parse(makeReplayFile(replay))).toEqual(JSON.parse(FORMAT_1));
  });

  it('keeps any name, map and options, in ASCII', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\ufeff\u2028\r\n\u0085\ud800'));
    const property = fc.property(text, text, fc.jsonValue({ maxDepth: 4 }), (name, mapText, memory) => {
      const replay = JSON.parse(
        edited(
          (all, seat) => Object.assign(all, { mapText }) && Object.assign(seat, { name, opts: { memory } }),
        ),
      );
      const file = makeReplayFile(replay);
      expect(file).toMatch(/^[ -~]*\n$/);
      expect(parseAnyReplay(Buffer.from(file))).toEqual(replay);
    });
    fc.assert(property, SEEDED);
  });

  const pretty = JSON.stringify(JSON.parse(FORMAT_1), null, 2);
  it.each([
    ['with a byte order mark', Buffer.from(`\ufeff${pretty}`)],
    [
      'with Windows line endings and blank lines',
      Buffer.from(`\r\n${pretty.replaceAll('\n', '\r\n')}\r\n\r\n`),
    ],
    ['in a Markdown fence', Buffer.from(`\`\`\`json\n${pretty}\n\`\`\`\n`)],
    ['in UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le').swap16()],
  ])('reads the same %s', (_, bytes) => {
    expect(parseAnyReplay(bytes)).toEqual(parseAnyReplay(FORMAT_1));
  });

  it('is refused in UTF-16 with no mark, and says so', () => {
    expect(() => parseAnyReplay(Buffer.from(pretty, 'utf16le').swap16())).toThrow(
      'UTF-16 with no byte order mark',
    );
  });

  it('may have labels that a later release adds', () => {
    expect(
      refusal(edited((all, seat) => Object.assign(all, { arcade: 'x' }) && Object.assign(seat, { team: 1 }))),
    ).toBe('opened');
  });

  it.each(
    [
      ['', /^not-a-replay: .*empty/],
      ['<!doctype html>', /^not-a-replay: .*not JSON/],
      ['[1]', /^not-a-replay: .*"format"/],
      [FORMAT_1.slice(0, 200), /^damaged: .*cut short/],
      [edited((all) => Object.assign(all, { format: 3 })), /^newer-format: .*format 3/],
      [edited((all) => Object.assign(all, { game: '../cli' })), /^damaged: .*game must be/],
      [edited((all) => Object.assign(all, { bundle: '../../x' })), /^damaged: .*bundle must be/],
      [edited((all) => Object.assign(all, { seats: [] })), /^damaged: .*1 to 100 seats/],
      [
        edited((all, seat) => Object.assign(all, { seats: Array(101).fill(seat) })),
        /^damaged: .*1 to 100 seats/,
      ],
      [edited((_, seat) => seat.masks.push([65_536, 1])), /^damaged: .*seats\[0\]\.masks\[4\]/],
      [edited((_, seat) => seat.masks.push([0, -1])), /^damaged: .*masks\[4\]/],
      [edited((_, seat) => Object.assign(seat, { targets: [[2, 1]] })), /^damaged: .*targets\[0\]/],
      [
        edited((_, seat) => seat.mail.push({ tick: 1, kind: 'freeze', partner: 2 })),
        /^damaged: .*partner must be a seat/,
      ],
      [
        edited((_, seat) => Object.assign(seat.result, { score: '5' })),
        /^damaged: .*result\.score must be a number/,
      ],
    ].map(([file, expected]) => [expected, file]),
  )('is refused as %s', (expected, file) => {
    expect(refusal(file)).toMatch(expected);
  });

  it('is refused past each limit, and opens at it', () => {
    const lasting = (ticks, seats = 2) =>
      edited((all, seat) =>
        Object.assign(all, { seats: Array(seats).fill({ ...seat, masks: [[0, ticks]] }) }),
      );
    expect(refusal(lasting(MAX_SEAT_TICKS))).toBe('opened');
    expect(refusal(lasting(MAX_SEAT_TICKS + 1))).toMatch(/^too-long: .*at most 1296000 ticks/);
    expect(refusal(lasting(1e300))).toMatch(/^too-long/);
    expect(refusal(lasting(216_000, 100))).toBe('opened');
    expect(refusal(lasting(216_001, 100))).toMatch(/^too-long: .*in all/);

    const small = lasting(1).replace(/[^ -~]/g, '');
    expect(refusal(small.padEnd(6_000_000))).toBe('opened');
    expect(refusal(new Uint8Array(MAX_REPLAY_BYTES + 1))).toMatch(/^too-large: .*250 MB/);

    const nested = (depth) => small.replace('{', `{"x":${'['.repeat(depth)}${']'.repeat(depth)},`);
    expect(refusal(nested(63))).toBe('opened');
    expect(refusal(nested(64))).toMatch(/^damaged: .*nested/);
    expect(refusal(nested(200_000))).toMatch(/^damaged: .*nested/);
  });

  it('with any value in any place is refused by name, or can be judged', () => {
    const placesIn = (value, path = []) =>
      Object.entries(value ?? {}).flatMap(([key, inner]) => [
        [...path, key],
        ...(typeof inner === 'object' ? placesIn(inner, [...path, key]) : []),
      ]);
    const places = fc.constantFrom(...placesIn(JSON.parse(FORMAT_1)));
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, -1, 0, 0.5, 3, 1e9));
    let opened = 0;
    const property = fc.property(places, values, (path, value) => {
      const file = edited((all) => {
        path.slice(0, -1).reduce((outer, key) => outer[key], all)[path.at(-1)] = value;
      });
      if (refusal(file) !== 'opened') return;
      opened++;
      expect(verifyReplay(duel(), parseAnyReplay(file)).ok).toBeTypeOf('boolean');
    });
    fc.assert(property, { ...SEEDED, numRuns: 1500 });
    expect(opened).toBeGreaterThan(100);
  });
});

describe('a replay file of format 2', () => {
  const file = readFileSync(new URL('./arcade/fixtures/format-2.replay.json', import.meta.url), 'utf8');

  it('opens, and gives its results', () => {
    expect(verifyReplay(duel(), parseAnyReplay(file))).toEqual(
      verifyReplay(duel(), parseAnyReplay(FORMAT_1)),
    );
  });

  it.each([
    ['abc', /^damaged: .*packed cannot be read/],
    [Buffer.of(0).toString('base64'), /^damaged: .*no ticks/],
    [Buffer.of(0x9f, 0x10).toString('base64'), /^damaged: .*not a seat/],
    [Buffer.of(0xf0, 255, 255, 255, 127).toString('base64'), /^too-long/],
  ])('is refused with the packed input %s', (packed, why) => {
    expect(refusal(file.replace(/"packed":"[^"]*"/, `"packed":"${packed}"`))).toMatch(why);
  });
});

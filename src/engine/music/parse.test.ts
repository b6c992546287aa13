import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import neonAlley from '../../../content/music/neon-alley.txt';
import nightShift from '../../../content/music/night-shift.txt';
import { parseSong } from './parse.ts';
import { secondsOf, VOICES } from './song.ts';
import { SongError } from './source.ts';

/** A lead's notes as start:pitch:length. Rests after them make up the shortest song. */
function lead(notes: string, before = '') {
  const song = parseSong(`${before}\nlead: ${notes} r1`);
  return song.voices.lead.map(({ start, pitch, length }) => `${start}:${pitch}:${length}`).join(' ');
}

describe('notes', () => {
  it.each([
    ['c d e', '0:72:48 48:74:48 96:76:48'],
    ['cde', '0:72:48 48:74:48 96:76:48'],
    ['c+ c# d- c♯ d♭', '0:73:48 48:73:48 96:73:48 144:73:48 192:73:48'],
    ["o4 a a' a,, a’", '0:69:48 48:81:48 96:45:48 144:81:48'],
    ['> c < < c', '0:84:48 48:60:48'],
    ['c1 c8. c4.. c12', '0:72:192 192:72:36 228:72:84 312:72:16'],
    ['l8 c c. r c2', '0:72:24 24:72:36 84:72:96'],
    ['c2 ^8 r ^ d', '0:72:120 216:74:48'],
    ['[c]', '0:72:48 48:72:48'],
    ['[[c8]2 >]2', '0:72:24 24:72:24 48:84:24 72:84:24'],
    ['v0 c v1 d', '48:74:48'],
    ['c1 | d # a comment: e', '0:72:192 192:74:48'],
    ['c\n\n  d\nlead: e', '0:72:48 48:74:48 96:76:48'],
  ])('%j', (notes, expected) => expect(lead(notes)).toBe(expected));

  it('moves phrases by semitones, and ends their signs with them', () => {
    const phrases = 'phrase low: o3 l8 c\nphrase pair: $low $low+7';
    expect(lead('$pair-2 c', phrases)).toBe('0:46:24 24:53:24 48:72:48');
  });

  it('reads headers, waves, volumes and drums, and repeats a short voice to the end', () => {
    const song = parseSong(
      'title: No #1\ntitle es: Uno\ntempo: 90\nbeats: 3\nloops: 4\nbass: @saw v15 c2. |\ndrums: k',
    );
    expect(song).toMatchObject({ title: { en: 'No #1', es: 'Uno' }, tempo: 90, loops: 4, length: 144 });
    expect(secondsOf(song)).toBe(2);
    expect(song.voices.bass).toEqual([{ start: 0, length: 144, pitch: 36, volume: 1, wave: 'saw' }]);
    expect(song.voices.drums.map(({ start, pitch }) => `${start}:${pitch}`)).toEqual([
      '0:36',
      '48:36',
      '96:36',
    ]);
  });
});

describe('faults', () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `phrase p${n + 1}: $p${n} $p${n}`).join('\n');
  it.each([
    ['', 'Line 1, column 1: There are no notes'],
    ['\n  hello', 'Line 2, column 3: Expected a line such as'],
    ['led: c', 'Line 1, column 1: "led" is not a kind of line'],
    ['constructor: 1', 'Line 1, column 1: "constructor" is not a kind of line'],
    ['tempo: fast', 'Line 1, column 8: The value of "tempo" must be a whole number from 30 to 300'],
    ['tempo: 90\nTempo: 99', 'Line 2, column 1: "tempo" was already given on line 1'],
    ['tempo: 90\nc d e', 'Line 2, column 1: Expected a name and a colon'],
    ['lead: c d\r\n\te z', 'Line 2, column 4: "z" is not a note'],
    ['lead: c5', 'Line 1, column 7: "5" is not a length'],
    ['lead: c0', 'Line 1, column 7: "0" is not a length'],
    ['lead: c64.', 'Line 1, column 7: This note is too short'],
    ['lead: o9', 'Line 1, column 7: An octave must be'],
    ['lead: o8 > c', 'Line 1, column 12: This note is too high'],
    ['lead: @tuba', 'Line 1, column 7: "@tuba" is not a wave'],
    ['lead: c d e |', 'Line 1, column 13: This bar line comes 3 beats into a bar of 4 beats'],
    ['lead: c [d', 'Line 1, column 9: This "[" has no "]"'],
    ['lead: c ]', 'Line 1, column 9: This "]" has no "["'],
    ['lead: k', 'Line 1, column 7: The lead voice takes notes'],
    ['drums: c', 'Line 1, column 8: The drums voice takes k, s'],
    ['phrase a: c $a', 'Line 1, column 13: No phrase "$a"'],
    ['lead: c1\nbass: c2.', 'Line 2, column 1: The bass voice lasts 3 beats, which does not go evenly'],
    ['chords: Am F', 'Line 1, column 1: Chords need a scale'],
    ['scale: H major', 'Line 1, column 8: "H major" is not a scale'],
    ['scale: C major\nchords: C X7', 'Line 2, column 11: "X7" is not a chord'],
    ['lead: c16', 'must last from 1 second to 30 minutes'],
    ['lead: [c1]999', 'must last from 1 second to 30 minutes'],
    [
      'lead: [[[[c]999]999]999]999',
      'Line 1, column 16: A voice, or all the phrases together, may have at most',
    ],
    ['lead: [[[[]999]999]999]999', 'at most 50000'],
    ['lead: [c1]800\ndrums: h64', 'at most 50000'],
    [`phrase p0: c\n${doubling}`, 'at most 50000'],
    [`lead: ${'['.repeat(100_000)}`, 'Line 1, column 23: Repeats and phrases may lie at most 16 deep'],
    [`lead: ${'c'.repeat(4_999_990)}`, 'Line 1, column 50007'],
    [`lead: c1${' '.repeat(5 * 1024 * 1024)}`, 'limit of 5 MB'],
  ])('%#', (text, message) => expect(() => parseSong(text)).toThrow(message));
});

describe.each([neonAlley, nightShift])('a file as people save it %#', (text) => {
  it.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['blank lines', text.replaceAll('\n', '\n \n\n')],
    ['tabs', text.replaceAll(' ', '\t')],
    ['no-break spaces', text.replaceAll(' ', '\u00a0')],
    ['spaces around lines', text.replaceAll('\n', '  \n  ')],
    ['capitals', text.replace(/^(?!title).*/gm, (line) => line.toUpperCase())],
    ['small letters', text.replace(/^(?!title).*/gm, (line) => line.toLowerCase())],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('reads the same with %s', (_, variant) => expect(parseSong(variant)).toEqual(parseSong(text)));
});

it('gives a sound song or a placed error for any text', () => {
  const signs = "c d+ e8 g' r ^ l8 l3. o1 > < [ ] ]99 | $a $a+40 @saw v0 k s16 . 7 # \n".split(' ');
  const notes = fc
    .array(fc.constantFrom(...signs, 'c1', 'e1', 'g2'), { maxLength: 6 })
    .map((all) => all.join(' '));
  const line = fc.tuple(fc.constantFrom('lead', 'lead', 'bass', 'drums', 'phrase a', 'chords'), notes);
  const nearly = fc
    .array(line, { maxLength: 3 })
    .map((lines) => lines.map((parts) => parts.join(': ')).join('\n'));
  let songs = 0;
  const check = (file: string | Uint8Array) => {
    try {
      const { voices, length } = parseSong(file);
      songs++;
      for (const note of VOICES.flatMap((voice) => voices[voice])) {
        expect(Number.isInteger(note.start) && note.length > 0 && note.start + note.length <= length).toBe(
          true,
        );
      }
    } catch (error) {
      if (!(error instanceof SongError)) throw error;
      expect(error.message).toMatch(/^Line \d+, column \d+: /);
    }
  };
  const files = fc.oneof(nearly, nearly, fc.string({ unit: 'binary' }), fc.uint8Array());
  fc.assert(fc.property(files, check), { seed: 1, numRuns: 4000 });
  expect(songs).toBeGreaterThan(20);
});

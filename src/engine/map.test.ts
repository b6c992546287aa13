import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from './file-text.ts';
import { readMap } from './map.ts';

const CLEAN = 'xxxx\nxp.o\nx\n';
const MAP = { width: 4, height: 3, cells: [...'xxxxx..ox...'], start: 5 };

describe('readMap', () => {
  it.each([
    ['a clean map', CLEAN],
    ['capitals', CLEAN.toUpperCase()],
    ['comments', '# Top\nxxxx\n  # Middle\nxp.o\nx\n# End'],
    ['a mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['blank lines around it', `\n \n${CLEAN}\n\t\n`],
    ['spaces after its rows', CLEAN.replaceAll('\n', '   \n')],
    ['other characters as floor', 'xxxx\nxp#o\nx 🍎e\u0301'],
    ['full-width letters', 'ｘｘｘＸ\nｘｐ　ｏ\nｘ'],
    ['UTF-16 bytes', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ])('reads %s', (_, file) => {
    expect(readMap(file, { letters: 'o' })).toEqual(MAP);
  });

  it('takes a blank line inside the grid as a row of floor', () => {
    expect(readMap('xx\n\nxx')).toEqual({ width: 2, height: 3, cells: [...'xx..xx'], start: -1 });
  });

  it.each(['', ' \r\n', '\ufeff'])('reads the fallback in place of %j', (text) => {
    expect(readMap(text, { letters: 'o', fallback: CLEAN })).toEqual(MAP);
  });

  it.each([
    [150, 20, [200, 20]],
    [1000, 1000, [1000, 1000]],
  ])('reads %i by %i for a game that asks for %j', (width, height, maxSize) => {
    const map = readMap(`${'x'.repeat(width)}\n`.repeat(height), { maxSize });
    expect([map.width, map.height, map.cells.length]).toEqual([width, height, width * height]);
  });

  it('reads a map of 100 by 100, with any number of blank lines after it', () => {
    const text = `${'x'.repeat(100)}\n`.repeat(100) + '\n'.repeat(500);
    expect(readMap(text)).toMatchObject({ width: 100, height: 100 });
  });

  it.each([
    ['# Note\n\n.p.\n..P', {}, 'line 4, column 3: This is a second start'],
    ['# Note\n...', { needs: 'p' }, 'line 2, column 1: The map needs a "p"'],
    ['#####\n#   #', {}, 'line 1, column 1: The map has no rows'],
    [`x\n${'x'.repeat(101)}`, {}, 'line 2, column 101: A map may have at most 100 columns'],
    ['x\n'.repeat(101), {}, 'line 101, column 1: A map may have at most 100 rows'],
    [`x${'\n'.repeat(300)}x`, {}, 'line 301, column 1: A map may have at most 100 rows'],
    ['xxxx', { maxSize: [3, 3] }, 'line 1, column 4: A map may have at most 3 columns'],
    ['x'.repeat(201), { maxSize: [200, 20] }, 'line 1, column 201: A map may have at most 200 columns'],
    ['x'.repeat(1001), { maxSize: [5000, 5] }, 'line 1, column 1001: A map may have at most 1000 columns'],
    ['PK\x03\x04', {}, 'line 1, column 3: This is not plain text'],
    ['x'.repeat(MAX_FILE_BYTES + 1), {}, 'line 1, column 1: The file is larger than the limit of 5 MB'],
    ['..\n# Note\n..', { check: () => ({ cell: 3, message: 'No.' }) }, 'line 3, column 2: No.'],
  ])('names the file, line and column of fault %#', (text, rules, message) => {
    expect(() => readMap(text, { name: 'cave.txt', ...rules })).toThrow(`cave.txt, ${message}`);
  });

  it('reads back any grid that is written out', () => {
    const grids = fc.integer({ min: 1, max: 12 }).chain((width) =>
      fc.array(fc.string({ unit: fc.constantFrom(...'x.og'), minLength: width, maxLength: width }), {
        minLength: 1,
      }),
    );
    fc.assert(
      fc.property(grids, fc.constantFrom('\n', '\r\n', '\r', '\n# Note\n'), (rows, ending) => {
        const expected = { width: rows[0].length, height: rows.length, cells: [...rows.join('')], start: -1 };
        expect(readMap(rows.join(ending), { letters: 'og' })).toEqual(expected);
      }),
      { seed: 1 },
    );
  });

  it('answers anything with a full grid or a placed error', () => {
    const nearlyMaps = fc.string({
      unit: fc.constantFrom(...'xXp.# \t\n\r\ufeffé\ud83d'),
      maxLength: 300,
      size: 'max',
    });
    fc.assert(
      fc.property(fc.oneof(nearlyMaps, fc.uint8Array({ maxLength: 300 })), (file) => {
        let map: ReturnType<typeof readMap>;
        try {
          map = readMap(file);
        } catch (error) {
          expect(String(error)).toMatch(/^SyntaxError: map, line \d+, column \d+: /);
          return;
        }
        expect(map.cells.join('')).toMatch(new RegExp(`^[x.]{${map.width * map.height}}$`));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

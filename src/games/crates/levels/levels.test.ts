import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '../../../engine/file-text.ts';
import { LANGUAGES } from '../../../engine/text.ts';
import Crates from '../index.ts';

const ROOMS = [
  { title: 'Hallway', map: '######\n#@$ .#\n######' },
  { title: 'Año nuevo', map: '  ####\n###  #\n#+$  #\n# *  #\n######' },
  { title: 'Garden', map: '#####  ###\n#@$.#  #.#\n#####  ###' },
];
const FILES = ['titles-before.xsb', 'titles-after.sok', 'run-length.sok', 'rooms.slc'];
const BOARD = ROOMS[0].map;
const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

describe.each(FILES)('%s', (name) => {
  it.each<[string, (text: string) => string | Uint8Array]>([
    ['text', (text) => text],
    ['UTF-8 with a mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Latin-1 with CR', (text) => Buffer.from(text.replaceAll('\n', '\r'), 'latin1')],
    ['text with trailing spaces', (text) => text.replaceAll('\n', ' \t\n')],
  ])('reads as %s', (_, save) => {
    expect(Crates.levels(save(fixture(name)))).toEqual({ levels: ROOMS, problems: [] });
  });
});

describe('titles', () => {
  // Each "=" stands for a board.
  it.each([
    ['One\n=\n\nTwo\n=', 'One', 'Two'],
    ['One\n=\nTwo\n=', 'One', 'Two'],
    ['=\nOne\n\n=\nTwo', 'One', 'Two'],
    ['=\nOne\n=\nTwo', 'One', 'Two'],
    ['My set\n\n=\n; One\n\n=\n; Two', 'One', 'Two'],
    ['; My set\n\n=\n\n; 1\n\n=\n\n; 2', '1', '2'],
    ['; My set\n\n; 1\n\n=\n\n; 2\n\n=\n\n; The end', '1', '2'],
    ['One\n=\nA note.\n\nTwo\n=\nAnother note.', 'One', 'Two'],
    ['Title: One\n=\n\nTitle: Two\n=', 'One', 'Two'],
    ['Title: One\nAuthor: Me\n\n=\n\nTitle: Two\nAuthor: Me\n\n=', 'One', 'Two'],
    ['Title: One\n=\n\n=\nTitle: Two', 'One', 'Two'],
    ['1\n=\nTitle: One\n\n2\n=\nTitle: Two', 'One', 'Two'],
    ['Title: My set\n\n; One\n=\n\n; Two\n=', 'One', 'Two'],
    ['Some notes,\non two lines.\nOne\n=\n\nTwo\n=', 'One', 'Two'],
    ["; 1\n'One'\n\n=\n\n; 2\n\n=", "1 'One'", '2'],
    ['#1\n=\n#2\n=', '#1', '#2'],
    ['B\n=\n\nP\n=', 'B', 'P'],
    ['Level 1: Start\n=\n\n<b>Two</b>\n=', 'Level 1: Start', '<b>Two</b>'],
    ['##########\n# My set #\n##########\n\n=\n\n-----\n=\nSolution\nRR', 'Level 1', 'Level 2'],
    ['=\n\nSolution\nRR\n\n=', 'Level 1', 'Level 2'],
    ['=\n-----\n=', 'Level 1', 'Level 2'],
  ])('%j', (layout, ...titles) => {
    const levels = titles.map((title) => ({ title, map: BOARD }));
    expect(Crates.levels(layout.replaceAll('=', BOARD))).toEqual({ levels, problems: [] });
  });
});

describe('decoration', () => {
  it.each([
    ['boxes, goals and rows with no wall', '* * *\n######\n#@$ .# $\n######\n .  .'],
    ['an empty row', '######\n#@$ .#\n######\n-\n# ## #'],
  ])('may be %s', (_, map) => {
    expect(Crates.levels(map)).toEqual({ levels: [{ title: 'Level 1', map }], problems: [] });
  });
});

describe('a stray blank line', () => {
  it.each([
    ['after the top wall', '######\n\n#@$ .#\n######', BOARD],
    ['before the bottom wall', '######\n#@$ .#\n \n\n######', BOARD],
    ['at both', '6#\n\n#@$ .#\n\n6#', BOARD],
    ['after two rows with no piece', '  ####\n###  #\n\n#+$  #\n# *  #\n######', ROOMS[1].map],
  ])('%s leaves the level whole', (_, text, map) => {
    const levels = ['One', 'Two'].map((title) => ({ title, map }));
    expect(Crates.levels(`One\n${text}\n\nTwo\n${text}`)).toEqual({ levels, problems: [] });
  });

  it.each([BOARD, '#@$ .', '#@$ .#\n# #  #'])(
    'keeps a rule apart from a level that it does not close: %j',
    (map) => {
      expect(Crates.levels(`########\n\n${map}`).levels).toEqual([{ title: 'Level 1', map }]);
    },
  );
});

describe('a faulty level', () => {
  it.each([
    ['#####\n# $.#\n#####', 7, 'has no player'],
    ['#####\n#   #\n#####', 7, 'has no player'],
    ['######\n#@$$.#\n######', 7, 'has 2 boxes but 1 goal'],
    ['######\n#@$#.#\n######', 7, 'has 1 box but 0 goals'],
    ['####\n#@ #\n####', 7, 'has no boxes'],
    ['#####\n#@$.#\n#@  #\n#####', 9, 'has more than one player'],
    ['#####\n#@$.#\n# x #\n#####', 9, 'has "x" in column 3'],
    ['#####\n#@$.#\n\t#\n#####', 9, 'has a tab'],
    ['5#|#@$.#|2(5#', 7, 'has a "(" that is not closed'],
    ['5#|#@$.#|5#)', 7, 'has a ")" with no "("'],
    ['5#|#@$.#|#5', 7, 'has a count, 5, with nothing to repeat'],
    ['101#|#@$.#|5#', 7, 'is larger than the limit of 100 x 100'],
    ['#@$.#|100(#|)', 7, 'is larger than the limit of 100 x 100'],
    [`#@$.${'9'.repeat(400)}#`, 7, 'is larger than the limit of 100 x 100'],
    [`#@$.${'99('.repeat(50)}#${')'.repeat(50)}`, 7, 'is larger than the limit of 100 x 100'],
  ])('%# is reported by name and line, and the others still load', (board, line, message) => {
    const { levels, problems } = Crates.levels(`; First\n${BOARD}\n\n; Faulty\n${board}\n\n; Last\n${BOARD}`);
    expect(levels.map((level) => level.title)).toEqual(['First', 'Last']);
    expect(problems).toEqual([{ line, message: expect.stringContaining(`"Faulty" ${message}`) }]);
    const told = LANGUAGES.map(
      (language) => Crates.levels(`; Faulty\n${board}`, language).problems[0].message,
    );
    expect(new Set(told.filter((words) => words.includes('Faulty'))).size).toBe(LANGUAGES.length);
  });

  it.each([
    ['es', '"Nivel 1" tiene 2 cajas pero 1 marca al alcance del jugador.'],
    ['ja', '「レベル1」は、プレイヤーが届く範囲の箱が2個なのに、印が1個です。'],
    ['fr', `"Level 1" has 2 boxes but 1 goal within the player's reach.`],
  ])('is reported to a player of the language %s', (language, message) => {
    expect(Crates.levels('######\n#@$$.#\n######', language).problems).toEqual([{ line: 1, message }]);
  });

  it('is reported when its XML is cut short', () => {
    const xml = fixture('rooms.slc');
    const { levels, problems } = Crates.levels(xml.slice(0, xml.indexOf('<L>###  #')));
    expect(levels).toEqual([ROOMS[0]]);
    expect(problems).toEqual([{ line: 11, message: '"Año nuevo" is cut short: it has no </Level>.' }]);
  });
});

describe('limits', () => {
  const filled = (piece: string) => piece.repeat(Math.floor(MAX_FILE_BYTES / 8 / piece.length));

  it('allow a level of 100 by 100', () => {
    expect(Crates.levels('100#|#@$.95-#|97(#98-#|)100#').levels[0].map).toHaveLength(100 * 101 - 1);
  });

  it.each([
    ['nothing', '', 'No level was found'],
    ['over 5 MB', new Uint8Array(MAX_FILE_BYTES + 1), 'limit of 5 MB'],
    ['a flood of large levels', filled('#@$.#|99(100-|)\n\n'), '5 million cells'],
    ['a flood of small levels', filled('#@$.#\n\n'), '20000 levels'],
    ['long tags that never close', `<?xml ${filled(`<${'a'.repeat(1900)}`)}`, 'No level was found'],
    ['a flood of faulty levels', filled('#$.#|99(100#|)\n\n'), '200 faulty levels'],
    ['brackets that never close', `#@${filled('(')}`, '100 x 100'],
    ['tags that never close', `<?xml ${filled('<Level Id="')}`, 'No level was found'],
    ['comments that never close', `<?xml ${filled('<!--')}`, 'No level was found'],
    ['one long line of digits', `${filled('1')}x`, 'No level was found'],
    ['one long line of spaces', `;${filled(' ')}x`, 'No level was found'],
    ['one long rule', `${filled('-')}1`, 'No level was found'],
  ])('answer %s', (_, file, message) => {
    expect(Crates.levels(file).problems.at(-1)?.message).toContain(message);
  });

  it('never expand an entity that the file defines', () => {
    const entities = Array.from({ length: 30 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`);
    const xml = `<?xml version="1.0"?><!DOCTYPE x [<!ENTITY e0 "#">${entities.join('')}]>
      <Level Id="&e30; &amp; &#x7fffff;"><L>#@$.#</L></Level><Level Id="Big"><L>#@$.&e30;</L></Level>`;
    expect(Crates.levels(xml)).toEqual({
      levels: [{ title: '&e30; & &#x7fffff;', map: '#@$.#' }],
      problems: [{ line: 2, message: '"Big" has "&" in column 5.' }],
    });
  });
});

describe('any file', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'###@$.*+pbB -_|()0239;:\n\n\t<>/&"L'), maxLength: 6 });
  const damaged = fc
    .tuple(
      fc.constantFrom(...FILES.map(fixture)),
      fc.array(fc.tuple(fc.nat(600), fc.nat(4), noise), { maxLength: 8 }),
    )
    .map(([file, edits]) =>
      edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), file),
    );

  it('gives levels that play and read back the same, or a problem on one of its lines', () => {
    fc.assert(
      fc.property(fc.oneof({ arbitrary: damaged, weight: 9 }, fc.uint8Array({ maxLength: 200 })), (file) => {
        const { levels, problems } = Crates.levels(file);
        expect(levels.length + problems.length).toBeGreaterThan(0);
        const lines = typeof file === 'string' ? file.split('\n').length : file.length + 1;
        for (const { line } of problems) expect(line).toSatisfy((at: number) => at >= 1 && at <= lines);
        for (const { map } of levels) {
          expect(Crates.levels(map).levels.map((level) => level.map)).toEqual([map]);
          expect(new Crates(0, map).over).toBe(false);
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('reads the same when its rows are run-length encoded', () => {
    const row = fc.string({ unit: fc.constantFrom(...'###  *'), maxLength: 30 }).map((cells) => `#${cells}#`);
    fc.assert(
      fc.property(fc.array(row, { maxLength: 12 }), (rows) => {
        const map = ['#@$.#', ...rows].join('\n');
        const encoded = map
          .replace(/(.)\1+/g, (run) => run.length + run[0])
          .replaceAll(' ', '-')
          .replaceAll('\n', '|');
        expect(Crates.levels(encoded).levels).toEqual([{ title: 'Level 1', map }]);
      }),
      { seed: 1 },
    );
  });
});

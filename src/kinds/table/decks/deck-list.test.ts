import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES, translate } from '../../../engine/text.ts';
import { readDeck, writeDeck, writeDeckJson } from './deck-list.ts';

const UNIT = { en: 'Ground unit', es: 'Unidad de tierra', ja: '地上 ユニット' };
const FACES = {
  imp: { name: { en: 'Spark Imp', es: 'Diablillo Chispa', ja: '火花の小鬼' }, type: UNIT },
  golem: { name: { en: 'Miner’s Golem', es: 'Gólem Minero', ja: 'ゴーレム' }, type: UNIT },
  xeno: { name: 'Xeno Fox', type: 'Event' },
  seven: { name: '7 Seas', type: 'Event' },
  mark: { name: 'Mark 2', type: 'Event' },
};

const problemsOf = (list: string) =>
  readDeck(list, FACES).problems.map(({ line, message }) => [line, translate(message, 'en')]);

describe('deck lists', () => {
  it.each([
    '3 Spark Imp',
    '3x spark imp',
    '3 X SPARK IMP',
    '3xSpark Imp',
    'x3 Spark Imp',
    '3× Spark Imp',
    'Spark Imp x3',
    'Spark Imp × 3',
    'Spark Imp (3)',
    'Spark Imp: 3',
    'Spark Imp 3',
    'Spark Imp - 3',
    '3 - Spark Imp',
    '3\tSpark Imp\t',
    'Spark Imp\t3',
    '"Spark Imp",3',
    '3;Spark Imp;;',
    '3.0,Spark Imp',
    '- 3 Spark Imp',
    '• 3 Spark  Imp # the best',
    '3\u00a0Spark\u00a0Imp',
    '| 3 | Spark Imp |',
    'Spark Imp\nSpark Imp\n1 imp\n0 Xeno Fox',
    '3 diablillo chispa',
    '火花の小鬼×3',
    '３枚　火花の小鬼',
    '火花の小鬼 3枚',
    'Count,Name\r\n3,Spark Imp\r\n\r\n',
    'Notes,Name,Qty\n"Fury 2.\nGood with\nXeno Fox\n",Spark Imp,3',
    'Name,Qty,Notes\nSpark Imp,1,5" tall\nSpark Imp,2,6" tall',
    'Cost,Notes,Card name,Qty\n1,"cheap, 2 at least",Spark Imp,3\n,,Total,3',
    'Nombre;Coste;Cantidad\nSpark Imp;1;3,00',
    'Set\tCount\tName\n\t3.00E+00\tSpark Imp',
    '| Card | Cost | Copies |\n|---|---|---|\n| Spark Imp | 1 | 3 |',
    '```json\n// Mine\n{ "cards": { "imp": 3, } }\n```',
    'My fastest yet\n\nUnits (3)\n-----\n3 Spark Imp\n\nEvents:\n// none\nTotal: 3 cards',
    '[Main]\nUnits: 3 Spark Imp',
    '\ufeff3 Spark Imp',
    '{"format":1,"cards":{"imp":3}}',
    '{"Spark Imp":"3"}',
    '[{"name":"spark imp","count":3}]',
    '{"deck":["imp","imp","imp"]}',
  ])('reads %j', (list) => {
    expect(readDeck(list, FACES)).toMatchObject({ deck: { imp: 3 }, problems: [] });
    expect(Object.keys(readDeck(list, FACES).deck)).toEqual(['imp']);
  });

  it.each([
    ['2 Xeno Fox', { xeno: 2 }],
    ['2Xeno Fox', { xeno: 2 }],
    ['Xeno Fox 2', { xeno: 2 }],
    ['7 Seas', { seven: 1 }],
    ['2 7 Seas', { seven: 2 }],
    ['Mark 2', { mark: 1 }],
    ['Mark 2 x3', { mark: 3 }],
    ["2 miner's golem\n1 golem minero\nごーれむ\nｺﾞｰﾚﾑ", { golem: 5 }],
  ])('tells counts from names in %j', (list, deck) => {
    expect(readDeck(list, FACES).deck).toEqual(deck);
  });

  it.each(['', 'n/a', '1.000', '2.5', '-1'])('does not guess at %j in a column of counts', (count) => {
    expect(problemsOf(`Name,Cost,Count\nSpark Imp,1,${count}\nSpark Ump,1,3`)).toEqual([
      [2, 'The number of “Spark Imp” must be a whole number from 0 to 500.'],
      [3, 'There is no card called “Spark Ump”. Did you mean “Spark Imp”?'],
    ]);
  });

  it.each([
    ...[
      'Sideboard:',
      'SIDEBOARD',
      'Side deck (1)',
      'Sideboard: 1 card',
      '// Sideboard',
      '## Maybeboard',
      '[Sideboard]',
      '== Considering ==',
      '!side',
      'Banquillo:',
      '【サイドボード】１枚',
      'Sideboard\nEvents:',
    ].map((heading) => `3 Spark Imp\n\n${heading}\n1 Xeno Fox`),
    '3 Spark Imp\nSideboard: 1 Xeno Fox\n1 Xeno Fox',
    'SB: 1 Xeno Fox\n3 Spark Imp',
    'Sideboard\n1 Xeno Fox\nMain deck (3)\n3 Spark Imp',
    'Sideboard\n1 Xeno Fox\nDeck: 3 Spark Imp',
    'Name,Qty\nSpark Imp,3\nSideboard,\nXeno Fox,1',
    'Board,Name,Qty,Notes\nside,Xeno Fox,1,\nmain,Spark Imp,3,maybe',
    '{"cards":{"imp":3},"sideboard":{"Xeno Fox":1}}',
    '{"imp":3,"sideboard":["Xeno Fox"]}',
    '{"deck":{"mainboard":{"imp":3},"maybeboard":[{"name":"Xeno Fox"}]}}',
    '[{"name":"imp","count":3},{"name":"Xeno Fox","board":"sideboard"}]',
  ])('leaves out, and names, what %j sets aside', (list) => {
    const { deck, problems, aside } = readDeck(list, FACES);
    expect({ deck, problems, aside }).toEqual({ deck: { imp: 3 }, problems: [], aside: ['Xeno Fox'] });
  });

  it('finds no fault in a card that is set aside, and takes no card or type for a sideboard', () => {
    expect(readDeck('3 Spark Imp\nSideboard\n1 Qqq', FACES)).toMatchObject({ problems: [], aside: ['Qqq'] });
    const faces = { ...FACES, maybe: { name: 'Maybe', type: 'Reserve' } };
    const { deck, aside } = readDeck('# Reserve\n2 Maybe\n# 1 Maybe\nReserves (3)\n3 Spark Imp', faces);
    expect([deck, aside]).toEqual([{ maybe: 2, imp: 3 }, []]);
  });

  it('reads files saved as UTF-16 and Latin-1', () => {
    for (const bytes of [
      Buffer.from('\ufeff2 Gólem Minero', 'utf16le'),
      Buffer.from('2 Gólem Minero', 'latin1'),
    ]) {
      expect(readDeck(bytes, FACES).deck).toEqual({ golem: 2 });
    }
  });

  it('lists every problem by line, with the nearest name, and keeps the rest', () => {
    const list =
      '3 Sprak Imp\n\n2 Xeno Fox\n1 Qqqqqqqqq\n1.5 Spark Imp\n-1 Spark Imp\n火花の子鬼 x2\n9999 Mark 2\n1 constructor';
    expect(problemsOf(list)).toEqual([
      [1, 'There is no card called “Sprak Imp”. Did you mean “Spark Imp”?'],
      [4, 'There is no card called “Qqqqqqqqq”.'],
      [5, 'The number of “Spark Imp” must be a whole number from 0 to 500.'],
      [6, 'The number of “Spark Imp” must be a whole number from 0 to 500.'],
      [7, 'There is no card called “火花の子鬼”. Did you mean “火花の小鬼”?'],
      [8, 'The number of “Mark 2” must be a whole number from 0 to 500.'],
      [9, 'There is no card called “constructor”.'],
    ]);
    expect(readDeck(list, FACES).deck).toEqual({ xeno: 2 });
  });

  it.each(
    [
      ['', undefined, 'no cards'],
      ['{"cards": ', undefined, 'not a deck in JSON'],
      ['{\n"imp": 1,\n"Xeno Fix": 2\n}', 3, 'Did you mean “Xeno Fox”'],
      ['{"__proto__": 1}', 1, 'no card called'],
      ['Sprak Imp\n2 Xeno Fox', 1, 'Did you mean “Spark Imp”'],
      ['\n'.repeat(3000), undefined, '2000 lines'],
      ['a'.repeat(6_000_000), undefined, '5 MB'],
    ].map((row, index) => [index, ...row] as [number, string, number | undefined, string]),
  )('explains bad list %i', (_, list, line, message) => {
    expect(problemsOf(list)).toEqual([[line, expect.stringContaining(message)]]);
  });

  it('reads back what it writes, in every language and as JSON', () => {
    const decks = fc.dictionary(fc.constantFrom(...Object.keys(FACES)), fc.integer({ min: 1, max: 99 }), {
      minKeys: 1,
    });
    fc.assert(
      fc.property(decks, (deck) => {
        for (const list of [
          writeDeckJson(deck, FACES),
          ...LANGUAGES.map((each) => writeDeck(deck, FACES, each)),
        ]) {
          const { deck: read, problems } = readDeck(list, FACES);
          expect([read, problems]).toEqual([deck, []]);
        }
      }),
      { seed: 1 },
    );
  });

  it('gives a sound deck or a problem for anything at all', () => {
    const scraps = fc.constantFrom(
      '3',
      'x',
      ' ',
      '\n',
      '\t',
      'Spark Imp',
      '-',
      '1e9',
      '{',
      '}',
      '"',
      ':',
      ',',
      '[',
      ']',
      '枚',
      '#',
    );
    const lists = fc.oneof(
      fc.array(scraps).map((parts) => parts.join('')),
      fc.string({ unit: 'binary' }),
      fc.json(),
      fc.uint8Array(),
    );
    fc.assert(
      fc.property(lists, (list) => {
        const { deck, problems } = readDeck(list, FACES);
        const sound = Object.entries(deck).every(
          ([key, count]) => key in FACES && Number.isInteger(count) && count > 0,
        );
        return sound && Object.keys(deck).length + problems.length > 0;
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

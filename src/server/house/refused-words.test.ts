import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../fixtures/arcade.ts';
import { parseSettings } from '../settings.ts';
import { RefusedWords } from './refused-words.ts';
import { parseWordList } from './word-list.ts';

const LIST =
  'ass,cunt,cock,shit,shite,penis,hell,anal,tit,coño,ano,ばか,アホ,死ね,darn*,*heck*,son of a gun,69,🖕,сука,b**';
const words = new RefusedWords(LIST.split(','));

describe('refused words', () => {
  // biome-ignore format: a table.
  it.each([
    'ass', 'You ASS!', 'a s s', 'a.s.s', 'you are a s h i t', 'co ck', 's_h-i.t', 'ｓｈｉｔ', '𝐬𝐡𝐢𝐭', 'sh1t', '$h!t', 'a55',
    '@ss', 'sh*t', 'shiiiit', 'asss', 'shít', 'sh\u200dit', 'sh\u00adit', 'соck', 'BigAss', 'ass99', '7ass', 'xX_ass_Xx',
    "shit's", 'hi!ass', 'COÑO', 'バカ', 'ﾊﾞｶ', 'お前はばかだ', 'ば か', 'ばーか', 'あほ', '早く死ねよ', 'これはshitだ', 'darned',
    'ohheckno', 'Son  of a gun', 'sonofagun', 'son-of-a-gun', 'Ann 69', 'ok🖕🏽', 'Сука', 'fine\nass', 'p*n*s', 'b**', `${'a*$1'.repeat(9)} shit`,
  ])('are found in %j', (text) => expect(words.isIn(text)).toBe(true));

  // biome-ignore format: a table.
  it.each([
    'class', 'Scunthorpe', 'cockpit', 'shiitake', 'Shiite', 'assassin', 'CLASSIC', 'cl4ss', 'c1ass', 'sh1take', 'peacock',
    'the pen is blue', "he'll go", 'he’ll go', "it's hit", 'was sad', 'as s', 'hello', 'annal', 'analysis', 'title',
    'I got 455 points', '717', '1969', 'cono', 'año', 'piano', 'ばかり', '食べてばかりいる', 'バカンス', 'アホウドリ', 'はか',
    'undarn', 'bag', 'the ck', 'a\nss', '***', '',
  ])('are not found in %j', (text) => expect(words.isIn(text)).toBe(false));

  it('are found as words, whatever their case and width, and never inside another', () => {
    const word = fc.stringMatching(/^[a-z]{3,8}$/).filter((text) => !/(.)\1/.test(text));
    const wide = (text) =>
      text.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    const holds = fc.property(word, (entry) => {
      const own = new RefusedWords([entry]);
      for (const form of [entry, entry.toUpperCase(), wide(entry), [...entry].join(' ')])
        expect(own.isIn(`Oh, ${form}!`), form).toBe(true);
      expect([own.isIn(`ß${entry}`), own.isIn(`${entry}ß`)]).toEqual([false, false]);
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });
});

describe('a file of refused words', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  it.each([
    ['lines', 'darn*\ncoño\noh heck\n'],
    ['Notepad', Buffer.from('\ufeffdarn* \r\n\r\ncoño\r\noh heck')],
    ['UTF-16', utf16('darn*\r\ncoño\r\noh heck\r\n')],
    ['Latin-1', Buffer.from('darn*\rcoño\roh heck', 'latin1')],
    ['a spreadsheet', 'sep=;\n"darn*";"coño";;\n"oh heck",,\n'],
    ['tabs', 'darn*\tcoño\toh heck\t\n'],
    ['a column with a heading', 'Refused words\r\ndarn*\r\ncoño\r\noh heck\r\n'],
    [
      'a sheet with notes',
      'Year 7 list,,\n,,\nNo.,Word,Why\n1,darn*,"mild,\nbut rude"\n2,coño,\n3,oh heck,#2\n',
    ],
    ['a sheet in Spanish', 'Lista;\nMotivo;Palabra\nleve, o no;darn*\n;coño\nleve;oh heck'],
    ['a sheet in Japanese', utf16('ＮＧワード\t理由\ndarn*\t下品\ncoño\t\noh heck\t')],
    ['two columns of words', 'word,palabra\ndarn*,coño\noh heck,'],
    ['lines of commas', 'darn*, coño,\noh heck, ,'],
    ['a block from a chat', '```csv\nword\ndarn*\ncoño\noh heck\n```'],
    ['commas', 'darn*, coño、oh heck'],
    ['notes and bullets', '# Year 7, by vote\n- darn*  # and darned\n2. coño\n3.\toh heck\n---'],
    ['JSON', '[\n  "darn*",\n  "coño", "oh heck"\n]'],
  ])('may be saved as %s', (_, file) => expect(parseWordList(file)).toEqual(['darn*', 'coño', 'oh heck']));

  it('stops the start with one line when it is wrong, as the other settings do', () => {
    const file = (content) => {
      const path = join(scratchFolder(), 'words.txt');
      writeFileSync(path, content);
      return { refusedWords: path };
    };
    const shiftJis = Buffer.from([0x82, 0xce, 0x82, 0xa9]);
    for (const [options, message] of [
      [{ refusedWords: 'no-such.txt' }, /refusedWords: the file no-such.txt cannot be used: .*\.$/],
      [file('# none\n'), /refusedWords: .* it has no words\.$/],
      [file('darn,mild\nheck,\n'), /refusedWords: .* a second column, with "mild" beside "darn"\. Keep one/],
      [file('Bad words\ndarn\tmild\nheck\tworse'), /a second column, with "mild" beside "darn"/],
      [file('Entry;Why\ndarn;mild'), /a second column, with "Why" beside "Entry"/],
      [file(shiftJis), /refusedWords: .* not UTF-8.*[^.]\.$/],
      [{ refusedWords: ['darn', '*'] }, /refusedWords.1: it has no letter\.$/],
      [{ refusedWords: 3 }, /refusedWords: it must be a list/],
      [{ chat: false }, /chat: it must be "on", "phrases" or "off"\.$/],
      [{ publicRooms: 'no' }, /publicRooms: it must be true or false\.$/],
    ])
      expect(() => parseSettings(options)).toThrow(message);
  });
});

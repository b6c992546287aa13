import { expect, it } from 'vitest';
import { parseLines } from './lines.ts';

const CLEAN = ['A bad name for a boat', 'Say "hi", twice', '猫の本音'];
const marked = (mark) => CLEAN.map((line, at) => mark(at + 1) + line).join('\n');

it.each([
  ['CRLF', `${CLEAN.join('\r\n')}\r\n`],
  ['CR', CLEAN.join('\r')],
  ['a byte order mark', `\ufeff"${CLEAN[0]}"\n${CLEAN[1]}\n${CLEAN[2]}`],
  ['blank lines and spaces', `\n \n${CLEAN.join(' \t\n\n\u00a0')}\n-\n4.\n""`],
  ['repeats', [...CLEAN, 'a bad  name for a BOAT', CLEAN[2]].join('\n')],
  ['a column of cells', '"A bad name\nfor a boat"\r\n"Say ""hi"", twice",\r\n猫の本音\t'],
  ...['- ', '* ', '•\t', '・', '- [ ] ', 'a) ', '①'].map((mark) => [mark, marked(() => mark)]),
  ...['. ', '.', ') ', '\t', ' - ', ': ', '.- ', '．', '、'].map((end) => [
    `1${end}`,
    marked((n) => n + end),
  ]),
])('reads a list with %j as a clean one', (_, text) => {
  expect(parseLines(text)).toEqual(CLEAN);
});

it.each([
  '10 things to do',
  '3.5 stars, because',
  '-5 degrees',
  '"Yes" or "no"',
  '12:30 again',
  '<b>{x}</b>',
])('leaves %j as it is', (line) => {
  expect(parseLines(line)).toEqual([line]);
});

it('does not let an open quote swallow the lines after it', () => {
  expect(parseLines('"One\nTwo\n"Three"')).toEqual(['"One', 'Two', 'Three']);
});

// A deck list that was kept in a spreadsheet: its header says which columns matter, and the others are notes.

import { partNamed } from '../deck-parts.ts';
import { plainName } from './card-names.ts';

export const NAME_HEADINGS = 'card name cardname carta nombre カード カード名 名前'.split(' ');
export const COUNT_HEADINGS = 'count qty quantity copies cantidad copias 枚数'.split(' ');
const PART_HEADINGS = 'board section zone deck category group seccion zona mazo categoria 区分'.split(' ');
const SEPARATORS = ['\t', ';', '|', ','];
const MOST_LINES_IN_A_ROW = 20;

export interface Columns {
  readonly separator: string;
  readonly name: number;
  readonly count: number;
  /** The columns that may say "Sideboard". */
  readonly parts: readonly number[];
}

export interface Row {
  readonly name: string;
  readonly count: number;
  readonly aside: boolean;
}

/** A separator between quotes belongs to its cell. */
function cellsOf(row: string, separator: string): string[] {
  const cells = [''];
  let quoted = false;
  for (const letter of row.normalize('NFKC')) {
    if (letter === '"') quoted = !quoted;
    else if (letter === separator && !quoted) cells.push('');
    else cells[cells.length - 1] += letter;
  }
  return cells.map((cell) => cell.trim());
}

/** The last line of the row that begins at `first`: a quoted cell, such as a card's text, may have line breaks. */
export function endOfRow(lines: readonly string[], first: number, { separator }: Columns): number {
  const row = lines.slice(first, first + MOST_LINES_IN_A_ROW);
  const unpaired = (line: string): boolean => line.split('"').length % 2 === 0;
  // A quote within a cell is only a stray mark, and must not swallow the cards below it.
  if (!unpaired(row[0]) || !`${separator}${row[0]}`.includes(`${separator}"`)) return first;
  return first + row.slice(1).findIndex(unpaired) + 1;
}

/** Where the names and the counts are, if this row is a header. */
export function columnsOf(row: string): Columns | undefined {
  for (const separator of SEPARATORS.filter((each) => row.includes(each))) {
    const cells = cellsOf(row, separator).map(plainName);
    const [name, count] = [NAME_HEADINGS, COUNT_HEADINGS].map((words) =>
      cells.findIndex((cell) => words.includes(cell)),
    );
    const parts = cells.flatMap((cell, index) => (PART_HEADINGS.includes(cell) ? index : []));
    if (name >= 0 && count >= 0) return { separator, name, count, parts };
  }
  return undefined;
}

/** A row's name and count. A count that is blank or no number is NaN, since it might mean none or one. */
export function readRow(row: string, columns: Columns): Row | undefined {
  const cells = cellsOf(row, columns.separator);
  const [name, count] = [cells[columns.name], cells[columns.count]];
  if (!name || count === undefined) return undefined;
  // "1.000" may be a thousand.
  const digits = /^x?\s*(\d+(?:[.,]00?)?|\d(?:\.\d+)?e\+\d+)\s*[x枚]?$/i.exec(count)?.[1];
  const aside = columns.parts.some((index) => partNamed(cells[index] ?? '') === 'aside');
  return { name, count: Number(digits?.replace(',', '.')), aside };
}

// Reads the setting `refusedWords`.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { fileText } from '../../engine/file-text.ts';
import { parseLines } from '../../engine/lines.ts';
import { entryProblem } from './refused-words.ts';

const SEPARATORS = ['\t', ';', ','];
/** What people call a column of such words, in the site's languages. */
const HEADING =
  /^(?:(?:list of )?(?:(?:refused|banned|blocked|forbidden|bad|rude|swear)[ _-]?)?(?:words?|terms?|phrases?)(?: ?list)?|(?:lista de )?palabr(?:as?|otas)(?: (?:prohibidas?|rechazadas?|vetadas?))?|(?:ng|禁止)?(?:単語|言葉|ワード|用語)(?:リスト|一覧)?|禁止語)\s*:?$/i;
/** A heading is looked for this far down, since a sheet may have a title above it. */
const HEADING_ROWS = 5;

function rowsOf(text: string, delimiter: string | string[]): string[][] {
  return parse(text, {
    delimiter,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_empty_values: true,
    skip_records_with_error: true,
  });
}

function filled(row: string[]): string[] {
  return row.filter((cell) => cell.trim());
}

/** The cells under the headings of a sheet that has any, one to a line. */
function headedCells(text: string): string | undefined {
  const isHeading = (cell: string): boolean => HEADING.test(cell.normalize('NFKC').trim());
  const isTitle = (row: string[]): boolean => row.some((cell) => isHeading(cell) || /\S\s+\S/.test(cell));
  for (const separator of SEPARATORS.filter((mark) => mark === ',' || text.includes(mark))) {
    const rows = rowsOf(text, separator);
    const at = rows.slice(0, HEADING_ROWS).findLastIndex((row) => row.some(isHeading));
    if (at < 0) continue;
    const width = filled(rows[at]).length;
    if (!rows.slice(0, at).every((row) => isTitle(row) || filled(row).length < width)) continue;
    // A lone heading may be a title over a wider table, and then it does not say which column is meant.
    const below = rows.slice(at + 1);
    if (width === 1) return below.map((row) => row.join(separator)).join('\n');
    return below.flatMap((row) => row.filter((_, column) => isHeading(rows[at][column] ?? ''))).join('\n');
  }
  return undefined;
}

/** Beside a column of words there may be more words, or notes on them. Only a heading can say which. */
function refuseColumns(text: string): void {
  const rows = rowsOf(text, SEPARATORS);
  // People put a space after a comma, and spreadsheets do not.
  const wide = rows.filter((row) => /^\S/.test(filled(row)[1] ?? ''));
  const isGrid = rows.length > 1 && rows.every((row) => row.length === rows[0].length);
  if (wide.length < (isGrid ? 1 : 2)) return;
  const [first, second] = filled(wide[0]).map((cell) => JSON.stringify(cell));
  throw new Error(
    `it has a second column, with ${second} beside ${first}. Keep one column, or head each column of words with "word"`,
  );
}

/** The entries of a list as people save it: one to a line, parted by commas, or in a sheet. Notes follow a `#`. */
export function parseWordList(file: Uint8Array | string): string[] {
  const whole = fileText(file).replace(/^"?sep=."?$|^```.*$/gim, '');
  const text = (headedCells(whole.replace(/^"?#.*$/gm, '')) ?? whole)
    .replace(/(^"?|\s)#.*$/gm, '')
    .replace(/^ *\d+[.)]?\t/gm, '');
  refuseColumns(text);
  // A bullet or a number comes off its line before the line is parted.
  const lines = text.replaceAll('\t', ',').split('\n');
  const cells = lines.flatMap((line) => parseLines(line).flatMap((bare) => bare.split(/[,;、，；]/)));
  const entries = cells.map((cell) => cell.replace(/^[\s"“”'‘’[]+|[\s"“”'‘’\]]+$/g, ''));
  return entries.filter((entry) => !entryProblem(entry));
}

/** Throws unless the file has a word. */
export function readWordList(path: string): string[] {
  const bytes = readFileSync(path);
  const words = parseWordList(bytes);
  if (words.length === 0) throw new Error('it has no words');
  // Shift JIS and other old encodings are read as Latin-1, and would match nothing.
  if (words.some((word) => /[\xa2-\xbe\xd7\xf7]|[\xc0-\xff]{4}/.test(word)) && !isUnicode(bytes))
    throw new Error('it is not UTF-8. Save it as UTF-8 text');
  return words;
}

function isUnicode(bytes: Buffer): boolean {
  return isUtf8(bytes) || bytes[0] >= 0xfe;
}

import { fileText, sizeProblem, tryFileText } from './file-text.ts';

/** The most columns, and the most rows, of a level, or of a map whose game gives no `maxSize`. */
const MAX_MAP_SIDE = 100;
/** The most that any map may have. */
export const LARGEST_MAP_SIDE = 1000;

/** A grid read from text. It is plain data, so a game may keep it in its state and change it. */
export interface GameMap {
  readonly width: number;
  readonly height: number;
  /** Row by row, so `cells[y * width + x]`: `'x'` for a wall, one of the game's letters, or `'.'` for floor. */
  readonly cells: string[];
  /** The index in `cells` of the `p`, which counts as floor, or -1 if there is none. */
  readonly start: number;
}

/** What a game asks of its maps. */
export interface MapRules {
  /** The file's name, for errors. Default `'map'`. */
  readonly name?: string;
  /** The game's own map, which is read when the text is empty. */
  readonly fallback?: string;
  /** The characters that the game adds to `x` and `p`, such as `'og'`. Letters match in either case. */
  readonly letters?: string;
  /** The letters that a map must have, such as `'p'`. */
  readonly needs?: string;
  /** The most columns and rows that the game can use. Default 100 by 100, and at most 1,000 by 1,000. */
  readonly maxSize?: readonly number[];
  /** The game's own rule. It returns what is wrong and at which index of `cells`, or nothing. */
  check?(map: GameMap): { cell: number; message: string } | undefined;
}

interface Row {
  readonly line: number;
  readonly characters: string[];
}

/** Control characters other than white space, which no text editor saves. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const NOT_TEXT = /[\x00-\x08\x0e-\x19]/;

/**
 * Reads a map: `#` starts a comment line, `x` is a wall, `p` the start, and whatever the game has not
 * claimed is floor. Throws a `SyntaxError` that names the file, line and column.
 */
export function readMap(file: string | Uint8Array, rules: MapRules = {}): GameMap {
  const { name = 'map', fallback = '', letters = '', needs = '', maxSize = [] } = rules;
  const refusal = (line: number, column: number, message: string): SyntaxError =>
    new SyntaxError(`${name}, line ${line}, column ${column}: ${message}`);

  const tooLarge = sizeProblem(file);
  if (tooLarge) throw refusal(1, 1, tooLarge);
  const { text: given, problem: notText } = tryFileText(file);
  if (notText) throw refusal(1, 1, notText);
  const rows = readRows(given.trim() === '' ? fileText(fallback) : given, maxSize, refusal);
  if (rows.length === 0) throw refusal(1, 1, 'The map has no rows. Lines that start with # are comments.');

  const width = Math.max(...rows.map((row) => row.characters.length));
  // Cells take their letters from here. Engines keep one copy of these, so rules compare them several times faster.
  const known = new Map([...`xp${letters}${needs}`.toLowerCase()].map((letter) => [letter, letter]));
  const cells: string[] = [];
  for (const { characters } of rows) {
    for (let x = 0; x < width; x++) cells.push(known.get(characters[x]) ?? '.');
  }
  const refusalAt = (cell: number, message: string): SyntaxError =>
    refusal(rows[Math.floor(cell / width)]?.line ?? rows[0].line, (Math.max(cell, 0) % width) + 1, message);

  for (const letter of needs.toLowerCase()) {
    if (!cells.includes(letter)) throw refusalAt(0, `The map needs a "${letter}", and has none.`);
  }
  const start = cells.indexOf('p');
  const secondStart = cells.indexOf('p', start + 1);
  if (secondStart >= 0) throw refusalAt(secondStart, 'This is a second start. A map may have only one "p".');
  if (start >= 0) cells[start] = '.';

  const map = { width, height: rows.length, cells, start };
  const problem = rules.check?.(map);
  if (problem) throw refusalAt(problem.cell, problem.message);
  return map;
}

/** The grid's lines, with no comments and no blank lines around them. Stops at the first that breaks a limit. */
function readRows(
  text: string,
  maxSize: readonly number[],
  refusal: (line: number, column: number, message: string) => Error,
): Row[] {
  const [maxWidth, maxHeight] = [0, 1].map((axis) =>
    Math.min(maxSize[axis] ?? MAX_MAP_SIDE, LARGEST_MAP_SIDE),
  );
  const rows: Row[] = [];
  let height = 0;
  for (const [index, written] of text.split('\n').entries()) {
    const line = index + 1;
    const content = written.trimEnd();
    const binary = content.search(NOT_TEXT);
    if (binary >= 0) throw refusal(line, binary + 1, 'This is not plain text. Save the map as UTF-8.');
    if (content.trimStart().startsWith('#')) continue;
    if (content === '') {
      // A blank line is a row of floor only if the grid goes on after it.
      if (height > 0 && rows.length < maxHeight) rows.push({ line, characters: [] });
      continue;
    }
    if (rows.length >= maxHeight) throw refusal(line, 1, `A map may have at most ${maxHeight} rows.`);
    // No character takes more than a few code units, so a long line is refused without being split.
    const characters = [...content.slice(0, 4 * maxWidth + 4).normalize('NFC')];
    if (characters.length > maxWidth) {
      throw refusal(line, maxWidth + 1, `A map may have at most ${maxWidth} columns.`);
    }
    // NFKC reads the full-width letters of a Japanese keyboard as plain ones.
    height = rows.push({ line, characters: characters.map((one) => one.normalize('NFKC').toLowerCase()) });
  }
  return rows.slice(0, height);
}

// Reads the setting `refusedWords`.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { fileText } from '../../engine/file-text.ts';
import { parseLines } from '../../engine/lines.ts';
import { entryProblem } from './refused-words.ts';

/** The entries of a list as people save it: one to a line, or parted by commas, with notes after a `#`. */
export function parseWordList(file: Uint8Array | string): string[] {
  const lines = fileText(file)
    .replace(/^sep=.$/im, '')
    .replace(/(^"?|\s)#.*$/gm, '')
    .replace(/(?<!^\s*\d+[.)]?)\t/gm, ',')
    .split('\n');
  // A bullet or a number comes off its line before the line is parted.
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

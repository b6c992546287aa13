// Reads a list as people paste it: from a document, a chat or a spreadsheet's column.
import { cleanTyped } from './typed-text.ts';

/** A spreadsheet's quoted cell, which may have line breaks in it, or else a line. */
const ENTRY = /^[ \t]*"(?:[^"]|"")*"[ \t,;]*$|^.+$/gm;
const QUOTED = /^"((?:[^"]|"")*)"[\s,;]*$/;
const BULLET = /^(?:[-*+–—](?:\s+\[[ x]\])?(?:\s|$)|[•◦▪‣·・●○■□\uf0b7①-⑳])/;
/** Not the start of "3.5 stars" or of "10 things". */
const NUMBER = /^(?:[(（]?[\d０-９]{1,3}(?:\.-|[.)．）、](?![\d０-９])|\t|:\s| [-–] )|\(?[a-z]\)\s)/;

function unquote(text: string): string {
  return QUOTED.exec(text)?.[1].replaceAll('""', '"').trim() ?? text;
}

function readEntry(entry: string): string {
  const bare = unquote(entry.trim()).replace(BULLET, '').replace(NUMBER, '');
  return cleanTyped(unquote(bare.trim()));
}

/** The entries of a `'lines'` option, without numbers, bullets, a spreadsheet's quotes, blanks or repeats. */
export function parseLines(text: string): string[] {
  const lines = new Map<string, string>();
  for (const entry of text.replaceAll('\ufeff', '').match(ENTRY) ?? []) {
    const line = readEntry(entry);
    const key = line.normalize('NFKC').toLowerCase();
    if (line && !lines.has(key)) lines.set(key, line);
  }
  return [...lines.values()];
}

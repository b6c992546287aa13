import { sizeProblem, tryFileText } from '../file-text.ts';

/** A place in a song's text, counted from 1. */
export interface TextPosition {
  readonly line: number;
  readonly column: number;
}

/** Some of one line, and where it starts. */
export interface TextSpan extends TextPosition {
  readonly text: string;
}

/** A `name: value` line, with the lines that continue it. */
export interface Entry extends TextPosition {
  /** In lower case, with single spaces. */
  readonly name: string;
  readonly spans: TextSpan[];
}

const NAMED_LINE = /^([a-z][^:#]{0,60}):/i;
const QUOTED_CHARACTERS = 24;

/** A fault in a song, whose message starts with its line and column. */
export class SongError extends Error {
  constructor({ line, column }: TextPosition, problem: string) {
    super(`Line ${line}, column ${column}: ${problem}`);
    this.name = 'SongError';
  }
}

export const TOP: TextPosition = { line: 1, column: 1 };

/** A piece of the user's text, short and safe enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text);
}

/** A `#` inside a word is a sharp, so only one after a space starts a comment. */
function withoutComment(text: string): string {
  const comment = text.search(/(^|\s)#/);
  return comment < 0 ? text : text.slice(0, comment);
}

/** Splits a song into its entries, without comments and blank lines. */
export function* entriesOf(file: Uint8Array | string): Generator<Entry> {
  const tooLarge = sizeProblem(file);
  if (tooLarge) throw new SongError(TOP, tooLarge);
  const { text: song, problem } = tryFileText(file);
  if (problem) throw new SongError(TOP, problem);
  let entry: Entry | undefined;
  const lines = song.split('\n');
  for (const [index, whole] of lines.entries()) {
    const body = whole.trim();
    if (body === '' || body.startsWith('#')) continue;
    const place = { line: index + 1, column: whole.search(/\S/) + 1 };
    const [label = '', name] = NAMED_LINE.exec(body) ?? [];
    if (name) {
      if (entry) yield entry;
      entry = { ...place, name: name.trim().toLowerCase().split(/\s+/).join(' '), spans: [] };
    }
    if (!entry) {
      throw new SongError(place, `Expected a line such as "tempo: 120", but found ${quote(body)}.`);
    }
    const value = body.slice(label.length);
    const kept = entry.name.startsWith('title') ? value : withoutComment(value);
    entry.spans.push({ line: place.line, column: place.column + label.length, text: kept });
  }
  if (entry) yield entry;
}

/** An entry's words, each with its place. Commas and bar lines separate words as spaces do. */
export function* wordsOf(entry: Entry): Generator<TextSpan> {
  for (const { line, column, text } of entry.spans) {
    for (const word of text.matchAll(/[^\s,|]+/g)) yield { line, column: column + word.index, text: word[0] };
  }
}

/** An entry's value, which is all on its first line. */
export function lineOf({ name, spans: [first, next] }: Entry): TextSpan {
  if (next)
    throw new SongError(next, `Expected a name and a colon, such as "lead:", after the ${name} line.`);
  const indent = Math.max(0, first.text.search(/\S/));
  return { line: first.line, column: first.column + indent, text: first.text.trim() };
}

export function wholeNumber(
  text: string,
  place: TextPosition,
  what: string,
  min: number,
  max: number,
): number {
  const value = Number(text);
  if (/^[+-]?\d+$/.test(text) && value >= min && value <= max) return value;
  throw new SongError(place, `${what} must be a whole number from ${min} to ${max}, not ${quote(text)}.`);
}

// Deck lists as people type them, and as JSON. It needs only the faces, so a page can use it.
import { sizeProblem, tryFileText } from '../../../engine/file-text.ts';
import { translate } from '../../../engine/text.ts';
import type { Deck, DeckProblem } from '../contract.ts';
import { jsonEntries } from '../deck-json.ts';
import { type DeckPart, MAIN_HEADINGS, partNamed } from '../deck-parts.ts';
import { CardNames, type Faces, plainName, spellings } from './card-names.ts';
import { COUNT_HEADINGS, type Columns, columnsOf, endOfRow, NAME_HEADINGS, readRow } from './deck-columns.ts';
import { deckMessage } from './deck-words.ts';

export const MOST_CARDS = 500;
const MOST_LINES = 2000;
const LONGEST_LINE = 200;
/** A spreadsheet's row may have a card's whole text in it too. */
const LONGEST_ROW = 2000;

const COUNT = String.raw`-?\d+(?:[.,]\d+)?`;
const GAP = String.raw`[\s,;:|]`;
const COUNT_FIRST = new RegExp(String.raw`^[x×]?(${COUNT})(?:\s*[x×*枚]${GAP}+|\s*[×*枚]|${GAP}+)(.+)$`, 'i');
const COUNT_LAST = new RegExp(String.raw`^(.+?)(?:${GAP}+[x×*]?|\s*[×*(])\s*(${COUNT})\s*[x×枚)]?$`, 'i');
/** With nothing between them, as in `3xName`, `3Name` or `名前x3`. */
const COUNT_TOUCHING = [
  /^(?<count>\d+)x(?<name>.+)$/i,
  /^(?<count>\d+)(?<name>.+)$/,
  /^(?<name>.+?)x?(?<count>\d+)枚?$/i,
];
const HEADINGS = ['total', '合計', ...MAIN_HEADINGS, ...NAME_HEADINGS, ...COUNT_HEADINGS];
/** Lines that come with pasted JSON: comments, and the fences of a chat or a wiki. */
const AROUND_JSON = /^[ \t]*(?:```|\/\/|#).*/gm;

export interface DeckReading {
  /** The cards of every line that could be read. */
  readonly deck: Deck;
  /** The line on which each card is first named. */
  readonly lines: { readonly [key: string]: number };
  readonly problems: readonly DeckProblem[];
  /** The names, as written, of the cards that the list keeps out of the deck, as in a sideboard. */
  readonly aside: readonly string[];
}

interface Item {
  readonly name: string;
  readonly count: unknown;
  readonly line?: number;
  readonly aside?: boolean;
}

/** Every way to take a line as a name and a count, likeliest first. */
function splits(text: string): Item[] {
  const [first, last] = [COUNT_FIRST.exec(text), COUNT_LAST.exec(text)];
  const found = [first && { count: first[1], name: first[2] }, last && { name: last[1], count: last[2] }];
  return [...found, ...COUNT_TOUCHING.map((pattern) => pattern.exec(text)?.groups)].flatMap((split) =>
    split
      ? { name: split.name.trim(), count: Number(split.count.replace(/[.,]0$/, '').replace(/[.,]/, '?')) }
      : [],
  );
}

/** The words that head a part of a list: the general ones, and the game's own types of card. */
function headingWords(faces: Faces): Set<string> {
  const types = Object.values(faces).flatMap(({ type }) => (type ? spellings(type) : []));
  const words = [...HEADINGS, ...types.flatMap((type) => [type, ...type.split(/[\s·・]+/)])];
  return new Set(words.map(plainName).flatMap((word) => (word ? [word, `${word}s`, `${word}es`] : [])));
}

function typedItems(lines: readonly string[], names: CardNames, faces: Faces): Item[] {
  const headings = headingWords(faces);
  const isHeading = (text: string): boolean =>
    headings.has(plainName(text)) ||
    text.split(/[\s,;:|()\d]+/).every((word) => plainName(word) === '' || headings.has(plainName(word)));
  const find = (text: string): Item | undefined =>
    [{ name: text, count: 1 }, ...splits(text)].find(({ name }) => names.find(name) !== undefined);
  // A game's own cards and types may be called "Reserve" too.
  const partOf = (text: string): DeckPart | undefined => {
    const part = find(text.replace(/^[\s#/]+/, '')) === undefined ? partNamed(text) : undefined;
    return part === 'aside' && isHeading(text) ? undefined : part;
  };
  let begun = false;
  let aside = false;
  let columns: Columns | undefined;
  let rowEnd = -1;

  return lines.flatMap((raw, index) => {
    if (index <= rowEnd) return [];
    const line = index + 1;
    const end = columns ? endOfRow(lines, index, columns) : index;
    const cells = lines
      .slice(index, end + 1)
      .join(' ')
      .slice(0, LONGEST_ROW);
    const header = columnsOf(cells);
    if (header) {
      columns = header;
      return [];
    }
    const row = columns && readRow(cells, columns);
    if (row && names.find(row.name) !== undefined) {
      begun = true;
      rowEnd = end;
      return { ...row, line, aside: aside || row.aside };
    }
    const text = raw
      .trim()
      .slice(0, LONGEST_LINE)
      .normalize('NFKC')
      .replace(/(^|\s)(#|\/\/).*|["\p{Cf}]/gu, '')
      .replace(/^(?:[\s,;|•・]|[-*]\s)+|[\s,;|]+$/g, '');
    // "Leader: Name" is a heading and a card on one line.
    const [, label = '', rest = ''] = /^([^:]+):(.+)$/.exec(text) ?? [];
    const labelled = label !== '' && (isHeading(label) || partOf(label) !== undefined);
    const item = find(text) ?? (labelled ? find(rest.trim()) : undefined);
    // A part's heading may be written as a comment, which leaves no text.
    const heading = item ? undefined : partOf(text || raw.slice(0, LONGEST_LINE));
    const part = heading ?? partOf(label);
    // "SB:" marks only its own line.
    if (part && (heading || plainName(label) !== 'sb')) aside = part === 'aside';
    if (heading) return [];
    const place = { line, aside: aside || part === 'aside' || row?.aside };
    if (item) {
      begun = true;
      return { ...item, ...place };
    }
    if (isHeading(text) || /:$|^\[.*\]$|^[=-]{2}|^sep=/.test(text)) return [];
    if (row && isHeading(row.name)) return [];
    const [guess] = row ? [{ name: row.name.slice(0, LONGEST_LINE) }] : splits(labelled ? rest.trim() : text);
    const name = guess?.name ?? (labelled ? rest.trim() : text);
    // Above the first card, a line that is like no card is the list's title.
    if (!begun && !row && !COUNT_FIRST.test(text) && !names.nearest(name)) return [];
    return { name, count: 1, ...place };
  });
}

function jsonItems(text: string): Item[] | undefined {
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/,(?=\s*[}\]])/g, ''));
  } catch {
    return undefined;
  }
  const entries = jsonEntries(data, false);
  if (!entries || entries.length > MOST_LINES || entries.some(([name]) => typeof name !== 'string'))
    return undefined;
  const lines = text.split('\n');
  return entries.map(([name, count, aside]) => {
    const quoted = JSON.stringify(name);
    return {
      name: String(name).slice(0, LONGEST_LINE),
      count: typeof count === 'string' && count.trim() !== '' ? Number(count) : count,
      line: lines.findIndex((line) => line.includes(quoted)) + 1 || undefined,
      aside,
    };
  });
}

function failure(message: DeckProblem['message']): DeckReading {
  return { deck: {}, lines: {}, problems: [{ message }], aside: [] };
}

/** Reads a list, typed or in JSON, with names in any language. It never throws, and reports every problem. */
export function readDeck(list: string | Uint8Array, faces: Faces): DeckReading {
  const tooLong = deckMessage('tooLong', { most: MOST_LINES });
  if (sizeProblem(list)) return failure(tooLong);
  const { text, problem: notText } = tryFileText(list);
  if (notText) return failure(deckMessage('notText'));
  const rows = text.split('\n', MOST_LINES + 1);
  if (rows.length > MOST_LINES) return failure(tooLong);
  const names = new CardNames(faces);
  const bare = text.replace(AROUND_JSON, '');
  const items = /^\s*(\{|\[\s*["{\]])/.test(bare) ? jsonItems(bare) : typedItems(rows, names, faces);
  if (!items) return failure(deckMessage('json'));

  const deck = new Map<string, number>();
  const lines = new Map<string, number>();
  const problems: DeckProblem[] = [];
  for (const { name, count, line } of items.filter(({ aside }) => !aside)) {
    const card = names.find(name);
    if (card === undefined) {
      const nearest = names.nearest(name);
      problems.push({
        line,
        message: nearest ? deckMessage('typo', { name, nearest }) : deckMessage('unknown', { name }),
      });
    } else if (typeof count !== 'number' || !Number.isInteger(count) || count < 0 || count > MOST_CARDS) {
      problems.push({ line, card, message: deckMessage('count', { name, most: MOST_CARDS }) });
    } else if (count > 0) {
      deck.set(card, (deck.get(card) ?? 0) + count);
      if (line && !lines.has(card)) lines.set(card, line);
    }
  }
  const aside = [...new Set(items.flatMap((item) => (item.aside ? item.name : [])))];
  if (deck.size === 0 && problems.length === 0) return { ...failure(deckMessage('empty')), aside };
  return { deck: Object.fromEntries(deck), lines: Object.fromEntries(lines), problems, aside };
}

/** Adds what makes a list's deck illegal, each problem with a card on that card's line. An unread list gains nothing. */
export function withRuling(reading: DeckReading, illegal: readonly DeckProblem[]): DeckReading {
  if (Object.keys(reading.deck).length === 0) return reading;
  const placed = illegal.map((problem) =>
    problem.card === undefined ? problem : { ...problem, line: reading.lines[problem.card] },
  );
  return { ...reading, problems: [...reading.problems, ...placed] };
}

function heldKeys(deck: Deck, faces: Faces): string[] {
  return Object.keys(faces).filter((key) => Object.hasOwn(deck, key) && deck[key] > 0);
}

/** A deck as a typed list in one language, under a heading for each type of card. */
export function writeDeck(deck: Deck, faces: Faces, language: string): string {
  const groups = new Map<string, string>();
  for (const key of heldKeys(deck, faces)) {
    const { name, type } = faces[key];
    const heading = type ? `# ${translate(type, language)}\n` : '';
    groups.set(heading, `${groups.get(heading) ?? heading}${deck[key]} ${translate(name, language)}\n`);
  }
  return [...groups.values()].join('\n');
}

/** A deck as JSON, by key, which is the same in every language. */
export function writeDeckJson(deck: Deck, faces: Faces): string {
  const cards = Object.fromEntries(heldKeys(deck, faces).map((key) => [key, deck[key]]));
  return `${JSON.stringify({ format: 1, cards }, null, 2)}\n`;
}

// Finds the levels in a text collection (.sok, .xsb, .txt), among its notes, legends and saved solutions.
import type { Draft, DraftRow } from './draft.ts';
import { findTitles } from './titles.ts';

/**
 * What a line could be. A `row` is certainly part of a board. An `edge`, such as a row of boxes on goals, is if
 * it touches one. An `inner` line, such as `-` or a row with a typing mistake, is only between two rows.
 */
type Kind = 'row' | 'edge' | 'inner' | 'text';

const ONLY_CELLS = /^[#@+$*.pPbB\-_\s]+$/;
const ONLY_RUNS = /^[#@+$*.pPbB\-_\s\d()|]+$/;
/** Such as `#12`, or `# 3 (2)`: a title, though it has nothing but a run-length row's characters. */
const NUMBERED_TITLE = /^#\s*\d[^#*B|]*$/;
/** A box-drawing line or an ellipsis, rather than pieces outside the walls. */
const ORNAMENT = /^\+-+\+$|^\.{3}$/;
const MIN_ROWS_OF_AN_EMPTY_ROOM = 3;

/** The first levels of a file, up to `most`. */
export function findPlainLevels(text: string, most: number): Draft[] {
  const lines = hideCommentBlocks(text.split('\n'));
  const kinds = lines.map(kindOf);
  partAtRules(lines, kinds);
  const boards: DraftRow[][] = [];
  const gaps: string[][] = [];
  let gapStart = 0;
  for (let next = 0; next < lines.length && boards.length < most; next++) {
    if (kinds[next] !== 'row') continue;
    let first = next;
    let last = next;
    while (first > gapStart && kinds[first - 1] === 'edge') first--;
    for (; next < lines.length && kinds[next] !== 'text'; next++) {
      if (kinds[next] === 'row' || (kinds[next] === 'edge' && last === next - 1)) last = next;
    }
    const rows = lines
      .slice(first, last + 1)
      .map((line, row) => ({ line: first + row + 1, text: withoutComment(line) }));
    if (!isLevel(rows)) continue;
    boards.push(rows);
    gaps.push(lines.slice(gapStart, first));
    gapStart = last + 1;
  }
  const titles = findTitles([...gaps, lines.slice(gapStart)]);
  return boards.map((rows, index) => {
    const above = wallsBeyond(lines, kinds, rows[0].line, -1).reverse();
    const below = wallsBeyond(lines, kinds, rows[rows.length - 1].line, 1);
    return { title: titles[index], line: rows[0].line, rows, wallsNear: { above, below } };
  });
}

/** The rows that lie across the blank lines above or below a line, nearest first, unless they are a level. */
function wallsBeyond(
  lines: readonly string[],
  kinds: readonly Kind[],
  line: number,
  step: 1 | -1,
): DraftRow[] {
  let index = line - 1 + step;
  while (lines[index]?.trim() === '') index += step;
  const rows: DraftRow[] = [];
  for (; kinds[index] === 'row'; index += step)
    rows.push({ line: index + 1, text: withoutComment(lines[index]) });
  return isLevel(rows) ? [] : rows;
}

function withoutComment(line: string): string {
  const comment = line.indexOf(';');
  return comment < 0 ? line : line.slice(0, comment);
}

function kindOf(line: string): Kind {
  const content = withoutComment(line).trim();
  if (content === '' || NUMBERED_TITLE.test(content)) return 'text';
  if (!content.includes('#')) {
    if (!ONLY_CELLS.test(content)) return /^[\d\-_*| ]*[-_*|]$/.test(content) ? 'inner' : 'text';
    const hasPieces = /[@+$*.]|B.*B/.test(content) && !/[pPb]/.test(content) && !ORNAMENT.test(content);
    return hasPieces ? 'edge' : 'inner';
  }
  if (ONLY_RUNS.test(content)) return 'row';
  return content.startsWith('#') && content.includes('#', 1) ? 'inner' : 'text';
}

/** A line of dashes is an empty row, unless it has a player both above and below: then it parts two levels. */
function partAtRules(lines: readonly string[], kinds: Kind[]): void {
  let playerAbove = false;
  let rule = -1;
  for (const [index, line] of lines.entries()) {
    if (kinds[index] === 'text') {
      playerAbove = false;
      rule = -1;
    } else if (kinds[index] === 'inner' && playerAbove && /^[-_\s]+$/.test(line)) {
      rule = index;
    } else if (kinds[index] === 'row' && /[@+pP]/.test(withoutComment(line))) {
      if (rule >= 0) kinds[rule] = 'text';
      playerAbove = true;
      rule = -1;
    }
  }
}

/** Tells a level, even a faulty one, from a rule or a framed heading that is drawn with `#`. */
function isLevel(rows: readonly DraftRow[]): boolean {
  const clean = rows.filter((row) => ONLY_RUNS.test(row.text));
  if (clean.some((row) => /[@+$*.pPbB]/.test(row.text))) return true;
  if (clean.length < rows.length) return rows.some((row) => row.text.includes('$'));
  return rows.length >= MIN_ROWS_OF_AN_EMPTY_ROOM;
}

/** Turns what lies between `Comment:` and `Comment-End:` into `::` comments, since it may hold diagrams. */
function hideCommentBlocks(lines: string[]): string[] {
  let opened = -1;
  for (const [index, line] of lines.entries()) {
    if (/^comment\s*:/i.test(line)) opened = index;
    if (opened < 0 || !/^comment[-_ ]?end\s*:/i.test(line)) continue;
    lines.fill('::', opened, index + 1);
    opened = -1;
  }
  return lines;
}

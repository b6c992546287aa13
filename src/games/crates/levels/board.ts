// Checks one level, whichever format it came in, and writes it in the standard characters.

import { goalsOf, layOut, type Room } from '../puzzle.ts';
import type { Draft, DraftRow, Problem } from './draft.ts';
import { FAULTS, MAX_SIDE } from './faults.ts';
import { expandRows } from './run-length.ts';

const STANDARD: Readonly<Record<string, string>> = { p: '@', P: '+', b: '$', B: '*' };
/** Web pages and Japanese keyboards have spaces of their own. */
const OTHER_FLOOR = /[-_\u00a0\u3000]/g;
const NOT_A_CELL = /[^#@+$*.pPbB\-_ \u00a0\u3000\d()|]/u;

export interface Board {
  readonly rows: string[];
  /** How many cells it took up before the floor around it was trimmed. */
  readonly cells: number;
  /** Where the player can walk to its edge, for want of a wall. */
  readonly openings: { readonly top: boolean; readonly bottom: boolean; readonly sides: boolean };
}

export function readBoard(draft: Draft): Board | Problem {
  const board = readRows(draft);
  if (!draft.wallsNear || !('rows' in board)) return board;
  // A stray blank line cuts a level off from its top or bottom wall. Walls that close it are taken to be its own.
  const above = board.openings.top ? draft.wallsNear.above : [];
  const below = board.openings.bottom ? draft.wallsNear.below : [];
  if (above.length + below.length === 0) return board;
  const whole = readRows({ ...draft, rows: [...above, ...draft.rows, ...below] });
  return 'rows' in whole && !Object.values(whole.openings).includes(true) ? whole : board;
}

function openingsOf({ width, inside }: Room): Board['openings'] {
  return {
    top: inside.slice(0, width).includes(true),
    bottom: inside.slice(-width).includes(true),
    sides: inside.some((isInside, cell) => isInside && (cell % width === 0 || cell % width === width - 1)),
  };
}

function readRows(draft: Draft): Board | Problem {
  const expanded = expand(draft.rows);
  if (!Array.isArray(expanded)) return expanded;
  const rows = standardise(expanded);
  const players = rows.flatMap(({ line, text }) => (text.match(/[@+]/g) ?? []).map(() => line));
  if (players.length === 0) return { line: draft.line, message: FAULTS.noPlayer };
  if (players.length > 1) return { line: players[1], message: FAULTS.manyPlayers };
  const board = rows.map((row) => row.text);
  if (!board.some((row) => row.includes('#'))) return { line: draft.line, message: FAULTS.noWalls };

  // What the player cannot get to is decoration, and does not count.
  const { room, crates } = layOut(board);
  const goals = goalsOf(room).length;
  if (crates.length !== goals) return { line: draft.line, message: FAULTS.unequal(crates.length, goals) };
  if (goals === 0) return { line: draft.line, message: FAULTS.noBoxes };
  const cells = expanded.length * Math.max(...expanded.map((row) => row.text.length));
  return { rows: board, cells, openings: openingsOf(room) };
}

function expand(written: readonly DraftRow[]): DraftRow[] | Problem {
  // Tabs that indent a whole board alike do no harm. Any other has no certain width.
  const indent = written[0]?.text.match(/^\t*/)?.[0] ?? '';
  const skipped = written.every((row) => row.text.startsWith(indent)) ? indent.length : 0;
  const rows: DraftRow[] = [];
  for (const { line, text } of written) {
    const row = text.slice(skipped).trimEnd();
    const stray = NOT_A_CELL.exec(row);
    if (stray) {
      const column = skipped + stray.index + 1;
      return { line, message: stray[0] === '\t' ? FAULTS.tab(column) : FAULTS.stray(stray[0], column) };
    }
    const expanded = expandRows(row);
    if (!Array.isArray(expanded)) return { line, message: expanded.problem };
    for (const cells of expanded) {
      if (cells.length > MAX_SIDE || rows.length === MAX_SIDE) return { line, message: FAULTS.tooLarge };
      rows.push({ line, text: cells });
    }
  }
  return rows;
}

function standardise(written: readonly DraftRow[]): DraftRow[] {
  const rows = written.map(({ line, text }) => ({
    line,
    text: text
      .replace(OTHER_FLOOR, ' ')
      .replace(/[pPbB]/g, (letter) => STANDARD[letter])
      .trimEnd(),
  }));
  const isDrawn = (row: DraftRow): boolean => row.text !== '';
  return rows.slice(rows.findIndex(isDrawn), rows.findLastIndex(isDrawn) + 1);
}

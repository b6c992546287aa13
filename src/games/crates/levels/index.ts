// Reads the level collections that players keep.

import type { LevelFile } from 'coinop';
import { readTextFile, type Translated, translate } from 'coinop/kit';
import { type Layout, layOut } from '../puzzle.ts';
import { readBoard } from './board.ts';
import { FILE_FAULTS, ofLevel, untitled } from './faults.ts';
import { findPlainLevels } from './plain.ts';
import { findSlcLevels, isSlc } from './slc.ts';

// A few bytes of run-length rows can stand for 10,000 cells, so the file's own size does not bound the work.
const MAX_CELLS = 5_000_000;
const MAX_LEVELS = 20_000;
const MAX_PROBLEMS = 200;

/** Every level that can be played, in the standard characters, and what is wrong with each of the others. */
export function readLevels(file: Uint8Array | string, language: string = 'en'): LevelFile {
  const problem = (line: number, message: Translated): LevelFile['problems'][number] => ({
    line,
    message: translate(message, language),
  });
  const { text, problem: unread } = readTextFile(file);
  if (unread) return { levels: [], problems: [problem(1, FILE_FAULTS[unread])] };
  const drafts = (isSlc(text) ? findSlcLevels : findPlainLevels)(text, MAX_LEVELS + 1);
  const levels: LevelFile['levels'] = [];
  const problems = drafts.length === 0 ? [problem(1, FILE_FAULTS.noLevels)] : [];
  let cells = 0;
  for (const [index, draft] of drafts.entries()) {
    const limit = limitReached(index, cells, problems.length);
    if (limit) {
      problems.push(problem(draft.line, limit));
      break;
    }
    const title = draft.title || translate(untitled(index + 1), language);
    const board = draft.problem ?? readBoard(draft);
    if ('rows' in board) {
      // A blank line would end the level when it is read again.
      levels.push({ title, map: board.rows.map((row) => row || '-').join('\n') });
      cells += board.cells;
    } else {
      problems.push(problem(board.line, ofLevel(title, board.message)));
    }
  }
  return { levels, problems };
}

function limitReached(levels: number, cells: number, problems: number): Translated | undefined {
  if (levels === MAX_LEVELS) return FILE_FAULTS.levels(MAX_LEVELS);
  if (cells > MAX_CELLS) return FILE_FAULTS.cells(MAX_CELLS);
  return problems === MAX_PROBLEMS ? FILE_FAULTS.problems(MAX_PROBLEMS) : undefined;
}

/** The first level of a text that can be played. Throws, naming the line, if there is none. */
export function readLevel(text: string): Layout {
  const { levels, problems } = readLevels(text);
  if (levels.length === 0)
    throw new SyntaxError(`Crates level, line ${problems[0].line}: ${problems[0].message}`);
  return layOut(levels[0].map.replaceAll('-', '').split('\n'));
}

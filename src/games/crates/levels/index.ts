// Reads the level collections that players keep.
import type { LevelFile } from '../../../engine/arcade.ts';
import { fileText, sizeProblem } from '../../../engine/file-text.ts';
import { type Layout, layOut } from '../puzzle.ts';
import { readBoard } from './board.ts';
import type { Problem } from './draft.ts';
import { findPlainLevels } from './plain.ts';
import { findSlcLevels, isSlc } from './slc.ts';

// A few bytes of run-length rows can stand for 10,000 cells, so the file's own size does not bound the work.
const MAX_CELLS = 5_000_000;
const MAX_LEVELS = 20_000;
const MAX_PROBLEMS = 200;
const NO_LEVELS =
  'No level was found. Draw walls with "#", the player with "@", boxes with "$" and goals with ".".';

/** Every level that can be played, in the standard characters, and what is wrong with each of the others. */
export function readLevels(file: Uint8Array | string): LevelFile {
  const tooLarge = sizeProblem(file);
  if (tooLarge) return { levels: [], problems: [{ line: 1, message: tooLarge }] };
  const text = fileText(file);
  const drafts = (isSlc(text) ? findSlcLevels : findPlainLevels)(text, MAX_LEVELS + 1);
  const levels: LevelFile['levels'] = [];
  const problems: Problem[] = drafts.length === 0 ? [{ line: 1, message: NO_LEVELS }] : [];
  let cells = 0;
  for (const [index, draft] of drafts.entries()) {
    const limit = limitReached(index, cells, problems.length);
    if (limit) {
      problems.push({ line: draft.line, message: `The rest was not read: the limit is ${limit} in a file.` });
      break;
    }
    const title = draft.title || `Level ${index + 1}`;
    const board = draft.problem ?? readBoard(draft);
    if ('rows' in board) {
      // A blank line would end the level when it is read again.
      levels.push({ title, map: board.rows.map((row) => row || '-').join('\n') });
      cells += board.cells;
    } else {
      problems.push({ line: board.line, message: `"${title}" ${board.message}` });
    }
  }
  return { levels, problems };
}

function limitReached(levels: number, cells: number, problems: number): string | undefined {
  if (levels === MAX_LEVELS) return `${MAX_LEVELS} levels`;
  if (cells > MAX_CELLS) return `${MAX_CELLS / 1_000_000} million cells`;
  return problems === MAX_PROBLEMS ? `${MAX_PROBLEMS} faulty levels` : undefined;
}

/** The first level of a text that can be played. Throws, naming the line, if there is none. */
export function readLevel(text: string): Layout {
  const { levels, problems } = readLevels(text);
  if (levels.length === 0)
    throw new SyntaxError(`Crates level, line ${problems[0].line}: ${problems[0].message}`);
  return layOut(levels[0].map.replaceAll('-', '').split('\n'));
}

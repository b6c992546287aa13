// Runs the cases in fixtures/, or those in the file that SRS_CASES names, by pressing the game's own buttons.

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { TURN_HALF, TURN_LEFT, TURN_RIGHT } from './controls.ts';
import { fits } from './field.ts';
import { readCases } from './fixtures/cases.ts';
import { Play } from './fixtures/play.ts';
import type { Piece } from './piece.ts';

const BUTTONS = { cw: TURN_RIGHT, ccw: TURN_LEFT, half: TURN_HALF };

// npm runs a script from the package's root, and keeps the folder that it was called from in INIT_CWD.
const { SRS_CASES, INIT_CWD = '.' } = process.env;
const path = SRS_CASES
  ? resolve(INIT_CWD, SRS_CASES)
  : fileURLToPath(new URL('fixtures/srs-rotations.jsonl', import.meta.url));

const sorted = (cells: number[][]) => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
const cellsOf = (piece: Piece) => sorted(piece.shape.blocks.map(({ x, y }) => [piece.x + x, piece.y + y]));

test.each(readCases(path))('line $line: $piece turns $turn from $from', (given) => {
  const play = new Play().stack(...given.board).give(given.piece, { rotation: given.from, x: 0, y: 0 });
  const { piece, field } = play.game;
  const [[x, y]] = sorted(given.cells);
  const [[offsetX, offsetY]] = cellsOf(piece);
  piece.place(piece.kind, given.from, x - offsetX, y - offsetY);
  expect(cellsOf(piece), '"cells" must be that piece in that rotation').toEqual(sorted(given.cells));
  expect(fits(field.rows, piece.shape, piece.x, piece.y), '"cells" must be free on the board').toBe(true);

  play.press(BUTTONS[given.turn]);
  expect(play.events.includes('rotate') ? cellsOf(piece) : null).toEqual(
    given.expect && sorted(given.expect),
  );
  if (!given.expect) expect(cellsOf(piece)).toEqual(sorted(given.cells));
});

// The board, and the spots on it.
import type { BoardView, Renderer, Spot } from 'coinop';
import { type Game, positionOf } from './game.ts';
import { isInCheck, PROMOTIONS } from './moves.ts';
import { FILES, LETTERS, makeSquare, parseSquare } from './notation.ts';
import { drawPiece } from './pieces.ts';
import { type Position, SQUARES, WHITE } from './position.ts';
import { promotionLabel, squareLabel } from './words.ts';

const CELL = 40;
export const SIDE = 8 * CELL;

const SHADES = ['#e4defa', '#8f84cf'];
const COORDINATE_SHADES = ['#5d54a4', '#f6f3ff'];
const COORDINATE_SIZE = 6;
const CHECK = '#ff2d55';
const CHOICE = { face: '#ffd23f', edge: '#1d1838' };

/** The middle of a square, as this viewer sees it. */
function middleOf(square: number, turned: boolean): [x: number, y: number] {
  const seen = turned ? 0x77 - square : square;
  return [((seen & 7) + 0.5) * CELL, ((seen >> 4) + 0.5) * CELL];
}

function drawSquares(r: Renderer, turned: boolean): void {
  for (const square of SQUARES) {
    const [column, row] = [square & 7, square >> 4];
    r.rect(column * CELL, row * CELL, CELL, CELL, SHADES[(column + row) % 2]);
  }
  for (let line = 0; line < 8; line++) {
    const named = turned ? 7 - line : line;
    const size = COORDINATE_SIZE;
    r.text(8 - named, 1, line * CELL + 1.5, { size, color: COORDINATE_SHADES[line % 2] });
    r.text(FILES[named], (line + 1) * CELL, SIDE - size - 1.5, {
      size,
      align: 'right',
      color: COORDINATE_SHADES[1 - (line % 2)],
    });
  }
}

/** A glow and a frame, so that it does not rest on colour alone. */
function drawCheck(r: Renderer, [x, y]: readonly number[]): void {
  r.alpha(0.3);
  for (const share of [0.5, 0.44, 0.38, 0.3]) r.circle(x, y, CELL * share, CHECK);
  r.alpha();
  r.rect(x - CELL / 2, y - CELL / 2, CELL, CELL, CHECK, 2);
}

/** What was captured fades as its captor slides in. */
function drawCaptured(r: Renderer, before: Position, now: Position, { turned, progress }: BoardView): void {
  r.alpha(1 - progress);
  for (const square of SQUARES) {
    const piece = before.board[square];
    if (piece * now.turn > 0 && now.board[square] !== piece) drawPiece(r, piece, ...middleOf(square, turned));
  }
  r.alpha();
}

export function render(r: Renderer, game: Game, view: BoardView<Game>): void {
  const position = positionOf(game);
  drawSquares(r, view.turned);
  if (isInCheck(position)) drawCheck(r, middleOf(position.kingOf(position.turn), view.turned));
  if (view.previous && view.progress < 1) drawCaptured(r, positionOf(view.previous), position, view);
}

function boxOf(square: number): Omit<Spot, 'id' | 'label'> {
  return { x: (square & 7) * CELL, y: (square >> 4) * CELL, width: CELL, height: CELL };
}

/** A row of choices near the pawn, but clear of its two squares, so that the tap which moves it picks none. */
function promotionSpots(to: number, side: number, turned: boolean): Spot[] {
  const first = (side === WHITE ? 0x20 : 0x50) + Math.max(0, Math.min(4, (to & 7) - 1));
  return PROMOTIONS.map((kind, at) => ({
    id: LETTERS[kind],
    ...boxOf(first + (turned ? 3 - at : at)),
    label: promotionLabel(kind),
    piece(r, x, y): void {
      r.rect(x - CELL / 2 - 1, y - CELL / 2 - 1, CELL + 2, CELL + 2, CHOICE.edge);
      r.rect(x - CELL / 2 + 1, y - CELL / 2 + 1, CELL - 2, CELL - 2, CHOICE.face);
      drawPiece(r, kind * side, x, y);
    },
  }));
}

export function spots(game: Game, { begun, turned }: BoardView<Game>): Spot[] {
  const position = positionOf(game);
  const checked = isInCheck(position) && position.kingOf(position.turn);
  const squares = SQUARES.map((square): Spot => {
    const [id, piece] = [makeSquare(square), position.board[square]];
    return {
      id,
      ...boxOf(square),
      label: squareLabel(id, piece, square === checked),
      piece: piece === 0 ? undefined : (r, x, y) => drawPiece(r, piece, x, y),
    };
  });
  if (begun.length < 2) return squares;
  const choices = promotionSpots(parseSquare(begun[1]), position.turn, turned);
  // Arrow keys should meet one spot in each place.
  return [
    ...squares.filter(({ x, y }) => !choices.some((choice) => choice.x === x && choice.y === y)),
    ...choices,
  ];
}

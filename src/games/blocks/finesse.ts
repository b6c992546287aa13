// The fewest presses that take a piece to each place on an open field.

import { LEFT, RIGHT } from 'coinop';
import { TURN_HALF, TURN_LEFT, TURN_RIGHT } from './controls.ts';
import { type Field, overlaps, ROWS, WIDTH } from './field.ts';
import { ANTICLOCKWISE, CLOCKWISE } from './kicks.ts';
import { Piece } from './piece.ts';
import { BAG_KINDS, SHAPES } from './shapes.ts';

/** One press. A direction may be held until the piece is at the wall. */
export interface Press {
  readonly button: number;
  readonly toWall?: boolean;
}

const PRESSES: readonly Press[] = [
  { button: LEFT },
  { button: RIGHT },
  { button: LEFT, toWall: true },
  { button: RIGHT, toWall: true },
  { button: TURN_RIGHT },
  { button: TURN_LEFT },
];

/** Rotations that fill the same cells are one place. By kind, then by rotation: the first that looks like it. */
const LOOKS = SHAPES.map((shapes) =>
  shapes.map(({ rows }) => shapes.findIndex((other) => other.rows.join() === rows.join())),
);

function placeOf({ kind, rotation, x, shape }: Piece): number {
  return LOOKS[kind][rotation] * WIDTH + x + shape.left;
}

function make({ button, toWall }: Press, piece: Piece, rows: Uint16Array): void {
  if (button & (LEFT | RIGHT)) while (piece.shift(rows, button === LEFT ? -1 : 1) && toWall);
  else piece.turn(rows, button === TURN_RIGHT ? CLOCKWISE : ANTICLOCKWISE);
}

/** By place. Shorter routes are tried first, so the first to reach a place is a shortest. */
function routesOf(kind: number): Press[][] {
  const rows = new Uint16Array(ROWS);
  const piece = new Piece();
  const best: Press[][] = [];
  const tried = new Set<string>();
  const routes: Press[][] = [[]];
  for (const route of routes) {
    piece.spawn(rows, kind);
    for (const press of route) make(press, piece, rows);
    const state = `${piece.rotation} ${piece.x}`;
    if (tried.has(state)) continue;
    tried.add(state);
    best[placeOf(piece)] ??= route;
    routes.push(...PRESSES.map((press) => [...route, press]));
  }
  return best;
}

const ROUTES = Array.from({ length: BAG_KINDS }, (_, kind) => routesOf(kind));

/** A shortest way to where one of the bag's pieces is. */
export function routeTo(piece: Piece): readonly Press[] {
  return ROUTES[piece.kind][placeOf(piece)];
}

export function countBits(mask: number): number {
  let count = 0;
  for (let left = mask; left !== 0; left &= left - 1) count++;
  return count;
}

/** A half turn counts as two, so that it is neither a fault nor a must. */
export function pressesIn(pressed: number): number {
  return countBits(pressed & (LEFT | RIGHT | TURN_LEFT | TURN_RIGHT)) + (pressed & TURN_HALF ? 2 : 0);
}

/** Whether a piece that is about to lock took too many presses. Odd shapes and pieces under a roof are not judged. */
export function isFault(piece: Piece, field: Field, presses: number): boolean {
  if (piece.kind >= BAG_KINDS || presses <= routeTo(piece).length) return false;
  const { rows, left } = piece.shape;
  for (let y = piece.bottom + 1, { height } = field; y < height; y++) {
    if (overlaps(field.rows, rows, piece.x + left, y)) return false;
  }
  return true;
}

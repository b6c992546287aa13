// The cloth is a grid of squares, each bare or patched. Needle and scissors travel on the points at their corners.
// The bare part is always one piece with no holes, so its rim is one loop that never touches itself.

import type { Point } from 'coinop/kit';
import { cellAt, columnOf, dx, dy, floodFill, type Grid, NOWHERE, rowOf } from 'coinop/kit';

export const TILE = 6;
export const SQUARES: Grid = { width: 30, height: 32 };
export const POINTS: Grid = { width: SQUARES.width + 1, height: SQUARES.height + 1 };
export const BARE = 0;

/** The square under a place. Places are a `Walker`'s on `POINTS`, so the cloth begins half a tile in. */
export function squareAt({ x, y }: Point): number {
  return cellAt(SQUARES, Math.floor(x / TILE - 0.5), Math.floor(y / TILE - 0.5));
}

/** Names the stretch between two neighbouring points. */
function stitchBetween(a: number, b: number): number {
  return 2 * Math.min(a, b) + (Math.abs(a - b) === 1 ? 0 : 1);
}

/** The stretch that parts two neighbouring squares. */
function stitchParting(a: number, b: number): number {
  const later = Math.max(a, b);
  const corner = cellAt(POINTS, columnOf(SQUARES, later), rowOf(SQUARES, later));
  return stitchBetween(corner, corner + (Math.abs(a - b) === 1 ? POINTS.width : 1));
}

export class Cloth {
  /** `BARE`, or the number of the patch that covers it, from 1. */
  readonly squares = new Array<number>(SQUARES.width * SQUARES.height).fill(BARE);
  readonly patches: { readonly seam: readonly number[]; readonly golden: boolean }[] = [];
  covered = 0;

  /** How much is patched, in whole hundredths. */
  get percent(): number {
    return Math.floor((100 * this.covered) / this.squares.length);
  }

  isBare(square: number): boolean {
    return square !== NOWHERE && this.squares[square] === BARE;
  }

  /** How many bare squares lie beside the way on from a point: 1 along the rim, 2 across the bare part. */
  bareSides(point: number, way: number): number {
    const x = columnOf(POINTS, point) + Math.min(0, dx(way));
    const y = rowOf(POINTS, point) + Math.min(0, dy(way));
    const other = dx(way) ? cellAt(SQUARES, x, y - 1) : cellAt(SQUARES, x - 1, y);
    return Number(this.isBare(cellAt(SQUARES, x, y))) + Number(this.isBare(other));
  }

  /** How many of the four squares round a point are bare. */
  bareCorners(point: number): number {
    const [x, y] = [columnOf(POINTS, point), rowOf(POINTS, point)];
    const bareAt = (column: number, row: number): number => Number(this.isBare(cellAt(SQUARES, column, row)));
    return bareAt(x - 1, y - 1) + bareAt(x, y - 1) + bareAt(x - 1, y) + bareAt(x, y);
  }

  isOnRim(point: number): boolean {
    return this.bareCorners(point) % 4 !== 0;
  }

  /** Sews a seam from rim to rim, and patches all but the largest piece that holds a moth. Returns the patch's size. */
  sew(seam: readonly number[], moths: readonly Point[], golden: boolean): number {
    const isSewn = new Uint8Array(2 * POINTS.width * POINTS.height);
    for (let index = 1; index < seam.length; index++) isSewn[stitchBetween(seam[index - 1], seam[index])] = 1;
    const isJoined = (square: number, from: number): boolean =>
      this.isBare(square) && !isSewn[stitchParting(square, from)];
    let kept: number[] = [];
    for (const square of moths.map(squareAt)) {
      const piece =
        kept.includes(square) && this.isBare(kept[0]) ? kept : floodFill(SQUARES, square, isJoined);
      if (piece.length > kept.length) kept = piece;
    }
    const patch = this.patches.push({ seam, golden });
    const size = this.squares.length - this.covered - kept.length;
    const isKept = new Uint8Array(this.squares.length);
    for (const square of kept) isKept[square] = 1;
    for (let square = 0; square < isKept.length; square++)
      if (this.isBare(square) && !isKept[square]) this.squares[square] = patch;
    this.covered += size;
    return size;
  }
}

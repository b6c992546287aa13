// The board. Each cell holds a rank: a tile of rank n shows 2 to the power n, and 0 is empty.
import { cellsWhere, DIRECTIONS, type Grid, NOWHERE, neighbour, opposite } from 'coinop/kit';

export const SKY: Grid = { width: 4, height: 4 };

/** One tile's part in a move. */
export interface Trail {
  readonly from: number;
  readonly to: number;
  readonly rank: number;
}

export interface Move {
  readonly ranks: number[];
  readonly trails: Trail[];
  /** The cells in which two tiles became one. */
  readonly merged: number[];
  readonly isLegal: boolean;
}

/** For each direction, the rows or columns, each beginning at the edge that tiles slide to. */
const LANES = DIRECTIONS.map((direction) =>
  cellsWhere(SKY, (cell) => neighbour(SKY, cell, direction) === NOWHERE).map((edge) => {
    const lane = [];
    for (let cell = edge; cell !== NOWHERE; cell = neighbour(SKY, cell, opposite(direction))) lane.push(cell);
    return lane;
  }),
);

export function numberOf(rank: number): number {
  return 1 << rank;
}

export function emptyCells(ranks: readonly number[]): number[] {
  return cellsWhere(SKY, (cell) => ranks[cell] === 0);
}

/** Slides every tile as far as it goes. Equal tiles merge from the far edge back, each at most once. */
export function slide(before: readonly number[], direction: number): Move {
  const ranks = before.map(() => 0);
  const trails: Trail[] = [];
  const merged: number[] = [];
  for (const lane of LANES[DIRECTIONS.indexOf(direction)]) {
    let filled = 0;
    for (const from of lane) {
      const rank = before[from];
      if (rank === 0) continue;
      const merges = filled > 0 && ranks[lane[filled - 1]] === rank && merged.at(-1) !== lane[filled - 1];
      const to = merges ? lane[filled - 1] : lane[filled++];
      ranks[to] = merges ? rank + 1 : rank;
      if (merges) merged.push(to);
      trails.push({ from, to, rank });
    }
  }
  return { ranks, trails, merged, isLegal: trails.some(({ from, to }) => from !== to) };
}

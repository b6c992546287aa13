// The well and what happens in it. A well is a list of kinds, row by row from the top.
import { cellAt, DIRECTIONS, type Grid, NOWHERE, neighbour } from 'coinop/kit';

export const WELL: Grid = { width: 6, height: 15 };
/** A triple appears in these top rows. Whatever is left lying in them ends the game. */
export const ROWS_ABOVE_RIM = 3;

/** The gems are kinds 1 to 6. */
export const EMPTY = 0;
/** Lines up with nothing, and breaks when a gem beside it goes. */
export const STONE = 7;
/** Takes with it everything of the kind that it lands on. */
export const PRISM = 8;

const LINE_LENGTH = 3;
/** Across, down and the two diagonals. */
export const SLOPES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

export function emptyWell(): number[] {
  return new Array<number>(WELL.width * WELL.height).fill(EMPTY);
}

export function isGem(kind: number): boolean {
  return kind > EMPTY && kind < STONE;
}

/** The lowest empty row of a column, or -1 if it is full. */
export function landingRow(well: readonly number[], column: number): number {
  let row = WELL.height - 1;
  while (row >= 0 && well[row * WELL.width + column] !== EMPTY) row--;
  return row;
}

/** Puts a triple, listed from the top, on a column. */
export function stack(well: number[], column: number, triple: readonly number[]): void {
  const top = landingRow(well, column) - triple.length + 1;
  for (const [index, kind] of triple.entries()) well[cellAt(WELL, column, top + index)] = kind;
}

/** A triple after its bottom gem has gone round to the top, `times` times. */
export function cycled(triple: readonly number[], times: number): number[] {
  return triple.map((_, index) => triple[(index + 2 * times) % triple.length]);
}

/** The cells that go next: lines of gems, what a prism takes, and the stones beside those gems. */
export function doomedCells(well: readonly number[]): number[] {
  const { width } = WELL;
  const doomed = new Set<number>();
  for (let cell = 0; cell < well.length; cell++) {
    if (!isGem(well[cell])) continue;
    for (const [across, down] of SLOPES) {
      const step = down * width + across;
      const lastColumn = (cell % width) + 2 * across;
      if (lastColumn < 0 || lastColumn >= width || cell + 2 * step >= well.length) continue;
      if (well[cell + step] !== well[cell] || well[cell + 2 * step] !== well[cell]) continue;
      for (let index = 0; index < LINE_LENGTH; index++) doomed.add(cell + index * step);
    }
  }
  const prism = well.lastIndexOf(PRISM);
  if (prism !== NOWHERE) {
    const struck = well[prism + width];
    for (const [cell, kind] of well.entries()) if (kind === PRISM || kind === struck) doomed.add(cell);
  }
  for (const cell of doomed) {
    if (!isGem(well[cell])) continue;
    for (const direction of DIRECTIONS) {
      const beside = neighbour(WELL, cell, direction);
      if (beside !== NOWHERE && well[beside] === STONE) doomed.add(beside);
    }
  }
  return [...doomed];
}

/** Takes cells away and lets the rest fall. Returns how many rows each cell's new content fell. */
export function collapse(well: number[], doomed: readonly number[]): number[] {
  const fallen = emptyWell();
  for (const cell of doomed) well[cell] = EMPTY;
  for (let column = 0; column < WELL.width; column++) {
    let gaps = 0;
    for (let cell = well.length - WELL.width + column; cell >= 0; cell -= WELL.width) {
      if (well[cell] === EMPTY) gaps++;
      else if (gaps > 0) {
        well[cell + gaps * WELL.width] = well[cell];
        fallen[cell + gaps * WELL.width] = gaps;
        well[cell] = EMPTY;
      }
    }
  }
  return fallen;
}

/** The empty rows above the highest column. */
export function headroom(well: readonly number[]): number {
  const first = well.findIndex((kind) => kind !== EMPTY);
  return first === NOWHERE ? WELL.height : Math.floor(first / WELL.width);
}

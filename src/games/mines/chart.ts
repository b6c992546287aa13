// A bay as the player sees it, and what follows from that. A chart holds a count for each cell that is open.
import { cellsWhere, columnOf, type Grid, rowOf } from 'coinop/kit';

export const BAY: Grid = { width: 9, height: 11 };

export const FOG = -1;
/** Fog that has been marked as a mine. */
export const FLAG = -2;
/** A mine that has gone off. */
export const WRECK = -3;

/** The cells that touch each cell, corners included. */
export const AROUND: readonly (readonly number[])[] = cellsWhere(BAY, () => true).map((cell) =>
  cellsWhere(BAY, (other) => kingSteps(cell, other) === 1),
);

/** The distance between two cells, with diagonal steps allowed. */
export function kingSteps(a: number, b: number): number {
  return Math.max(Math.abs(columnOf(BAY, a) - columnOf(BAY, b)), Math.abs(rowOf(BAY, a) - rowOf(BAY, b)));
}

export function foggyChart(): number[] {
  return AROUND.map(() => FOG);
}

/** What an open cell says: this many of these cells are mines, if the flags are right. */
export interface Clue {
  readonly cells: readonly number[];
  readonly mines: number;
}

export function clueAt(chart: readonly number[], cell: number): Clue {
  const cells: number[] = [];
  let mines = chart[cell];
  for (const other of AROUND[cell]) {
    if (chart[other] === FOG) cells.push(other);
    else if (chart[other] < FOG) mines--;
  }
  return { cells, mines };
}

/** Whether a tap on a number would open the cells round it, because all of its mines are marked. */
export function canChord(chart: readonly number[], cell: number): boolean {
  if (chart[cell] <= 0) return false;
  const { cells, mines } = clueAt(chart, cell);
  return mines === 0 && cells.length > 0;
}

/** Opens a safe cell, and goes on from each that has no mine beside it. Returns the cells opened. */
export function openFrom(chart: number[], isMine: readonly boolean[], first: number): number[] {
  const opened = [first];
  const count = (cell: number): number => AROUND[cell].filter((other) => isMine[other]).length;
  chart[first] = count(first);
  for (const cell of opened) {
    if (chart[cell] > 0) continue;
    for (const other of AROUND[cell]) {
      if (chart[other] >= 0) continue;
      chart[other] = count(other);
      opened.push(other);
    }
  }
  return opened;
}

export interface Findings {
  readonly safe: number[];
  readonly mined: number[];
}

/** The fog that single numbers decide. Where they decide none, and `inPairs` allows, what two together decide. */
export function deduce(chart: readonly number[], inPairs: boolean): Findings {
  const clues: Clue[] = [];
  for (let cell = 0; cell < chart.length; cell++) {
    const clue = chart[cell] > 0 && clueAt(chart, cell);
    if (clue && clue.cells.length > 0) clues.push(clue);
  }
  const safe = clues.flatMap(({ cells, mines }) => (mines === 0 ? cells : []));
  const mined = clues.flatMap(({ cells, mines }) => (mines === cells.length ? cells : []));
  if (!inPairs || safe.length + mined.length > 0) return { safe, mined };
  for (const more of clues) {
    for (const fewer of clues) {
      if (more.mines < fewer.mines) continue;
      // When one number's extra mines fill all the cells that it has to itself, the other's own cells are clear.
      const own = more.cells.filter((cell) => !fewer.cells.includes(cell));
      if (own.length !== more.mines - fewer.mines) continue;
      mined.push(...own);
      safe.push(...fewer.cells.filter((cell) => !more.cells.includes(cell)));
    }
  }
  return { safe, mined };
}

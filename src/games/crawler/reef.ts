import type { Rng } from 'coinop';
import type { Box } from 'coinop/kit';
import { extend } from 'coinop/kit';
import { CELL, type Cell, COLUMNS, cellAt, middleOf, ROWS, SAND_ROW } from './field.ts';

const CORAL_STRENGTH = 3;

/** Narrower than its cell, so that a near miss gets through. */
const CORAL = { width: 5, height: 8 };

export interface Coral extends Box, Cell {
  /** Hits left. */
  strength: number;
  /** Stung by a jellyfish: a worm that meets it plunges. */
  stung: boolean;
  /** A clam, which drops a pearl when it is broken. */
  hasPearl: boolean;
}

/** The field of obstacles. The top and bottom rows stay clear, for the worm to enter by and the shrimp to run along. */
export class Reef {
  private readonly cells: (Coral | null)[] = new Array(COLUMNS * ROWS).fill(null);

  get corals(): Coral[] {
    return this.cells.filter((coral) => coral !== null);
  }

  at({ column, row }: Cell): Coral | null {
    return column >= 0 && column < COLUMNS ? (this.cells[row * COLUMNS + column] ?? null) : null;
  }

  /** The corals in every cell that a box has crossed on its latest move. */
  along({ x, y, fromX = x, fromY = y, width, height }: Box): Coral[] {
    const first = cellAt({ x: Math.min(x, fromX) - width / 2, y: Math.min(y, fromY) - height / 2 });
    const last = cellAt({ x: Math.max(x, fromX) + width / 2, y: Math.max(y, fromY) + height / 2 });
    const found: Coral[] = [];
    for (let row = first.row; row <= last.row; row++) {
      for (let column = first.column; column <= last.column; column++) {
        const coral = this.at({ column, row });
        if (coral) found.push(coral);
      }
    }
    return found;
  }

  /** Grows a coral, unless the cell is taken or must stay clear. */
  grow({ column, row }: Cell, hasPearl: boolean = false): void {
    if (row < 1 || row >= ROWS - 1 || column < 0 || column >= COLUMNS) return;
    const place = { column, row, ...middleOf({ column, row }), ...CORAL };
    this.cells[row * COLUMNS + column] ??= extend(place, {
      strength: CORAL_STRENGTH,
      stung: false,
      hasPearl,
    });
  }

  /** Grows corals above the sand, of which the first few are clams. */
  scatter(count: number, clams: number, rng: Rng): void {
    for (let grown = 0; grown < count; grown++) {
      this.grow({ column: rng.int(COLUMNS), row: rng.between(2, SAND_ROW - 1) }, grown < clams);
    }
  }

  remove({ column, row }: Coral): void {
    this.cells[row * COLUMNS + column] = null;
  }

  /** How many corals stand lower than a height. */
  countBelow(y: number): number {
    return this.corals.filter((coral) => coral.y > y - CELL / 2).length;
  }
}

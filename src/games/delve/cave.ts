import type { Body, Point } from 'coinop/kit';
import { cellAt, middleOfCell, NOWHERE, rowOf } from 'coinop/kit';
import type { Loot } from './goods.ts';

export const TILE = 16;
export const COLUMNS = 15;
export const STRATA = 5;
/** Each stratum is a camp and the rock below it. Under the last lies the vault, which is shaped like a camp. */
export const CAMP_ROWS = 3;
export const STRATUM_ROWS = 24;
export const ROWS = STRATA * STRATUM_ROWS + CAMP_ROWS;
/** Where the prize stands. */
export const HEARTSTONE: Point = { x: (COLUMNS * TILE) / 2, y: (ROWS - 1) * TILE };

export type Ground = 'open' | 'lava' | 'soil' | 'gas' | 'stone' | 'boulder' | 'granite';

/** The work that a cell of soil takes, by stratum. */
const SOIL_HARDNESS = [18, 34, 58, 92, 140];
const TOUGHNESS: Record<Ground, number> = {
  open: 0,
  lava: 0,
  soil: 1,
  gas: 1,
  stone: 2,
  boulder: 3,
  granite: Infinity,
};
/** Keeps whatever rests against a wall out of the wall's own cell. */
const SKIN = 0.01;

/** The ground, and what is buried in it. */
export class Cave {
  readonly width = COLUMNS;
  readonly height = ROWS;
  readonly ground = new Array<Ground>(COLUMNS * ROWS).fill('soil');
  /** Buried in a solid cell, or lying in an open one. */
  readonly loot = new Array<Loot | null>(COLUMNS * ROWS).fill(null);
  /** The work done on each cell so far. */
  readonly wear = new Uint16Array(COLUMNS * ROWS);

  cellUnder({ x, y }: Point): number {
    return cellAt(this, Math.floor(x / TILE), Math.floor(y / TILE));
  }

  middleOf(cell: number): Point {
    return middleOfCell(this, cell, TILE);
  }

  /** From 0. The vault is stratum `STRATA`. */
  stratumOf(cell: number): number {
    return Math.floor(rowOf(this, cell) / STRATUM_ROWS);
  }

  isCamp(cell: number): boolean {
    return cell !== NOWHERE && rowOf(this, cell) % STRATUM_ROWS < CAMP_ROWS;
  }

  isSolid(cell: number): boolean {
    return cell === NOWHERE || TOUGHNESS[this.ground[cell]] > 0;
  }

  /** The work that it takes to open a cell. No pick marks granite. */
  hardness(cell: number): number {
    return this.isSolid(cell) ? TOUGHNESS[this.ground[cell]] * SOIL_HARDNESS[this.stratumOf(cell)] : 0;
  }

  /** Moves a square body by less than a tile along one axis, up to any wall. Returns whether it met one. */
  slide(mover: Body, half: number, axis: 'x' | 'y', step: number): boolean {
    if (step === 0) return false;
    const sign = Math.sign(step);
    const front = mover[axis] + step + sign * half;
    const isWall = (side: number): boolean =>
      this.isSolid(
        this.cellUnder(axis === 'x' ? { x: front, y: mover.y + side } : { x: mover.x + side, y: front }),
      );
    if (!isWall(-half) && !isWall(half)) {
      mover[axis] += step;
      return false;
    }
    const face = (Math.floor(front / TILE) + (sign < 0 ? 1 : 0)) * TILE;
    mover[axis] = face - sign * (half + SKIN);
    return true;
  }
}

import { Rng } from 'coinop';
import { cellAt, clamp, DIRECTIONS, NOWHERE, neighbour, rowOf } from 'coinop/kit';
import { CAMP_ROWS, Cave, COLUMNS, type Ground, STRATA, STRATUM_ROWS } from './cave.ts';
import { ORES, SUPPLIES } from './goods.ts';

/** Rows below each camp that hold only soil and ore. */
export const SAFE_ROWS = 4;

/** How many of each feature a stratum is given. */
const PLANS = [
  { stone: 6, granite: 2, hollows: 3, bats: 1, boulders: 5, gas: 0, lava: 0 },
  { stone: 8, granite: 4, hollows: 4, bats: 1, boulders: 9, gas: 6, lava: 0 },
  { stone: 9, granite: 5, hollows: 4, bats: 2, boulders: 10, gas: 9, lava: 3 },
  { stone: 10, granite: 6, hollows: 5, bats: 2, boulders: 12, gas: 12, lava: 6 },
  { stone: 11, granite: 7, hollows: 6, bats: 2, boulders: 14, gas: 15, lava: 9 },
];
const VEINS = 7;
/** Of these veins, how many are of the next stratum's ore. They lie in the lower half. */
const RICH_VEINS = 2;
const CACHES = 2;
/** Columns from the middle, and rows below the camp, of the ore that a new miner sees first. */
const FIRST_VEIN = [
  [1, 1],
  [2, 1],
  [2, 2],
  [3, 2],
  [3, 3],
];

/** Lays out one stratum. */
class Survey {
  readonly roosts: number[] = [];
  private readonly cave: Cave;
  private readonly rng: Rng;
  private readonly stratum: number;
  /** The first row that may hold a hazard, and the last row of rock. */
  private readonly top: number;
  private readonly bottom: number;
  /** A winding way down that no hazard may block, so that every cave can be finished. */
  private readonly seam = new Set<number>();

  constructor(cave: Cave, seed: number, stratum: number) {
    this.cave = cave;
    this.rng = new Rng(seed, stratum + 1);
    this.stratum = stratum;
    this.top = stratum * STRATUM_ROWS + CAMP_ROWS + SAFE_ROWS;
    this.bottom = (stratum + 1) * STRATUM_ROWS - 1;
  }

  layOut(): void {
    const { cave, rng } = this;
    const plan = PLANS[this.stratum];
    this.traceSeam();
    this.scatter('stone', plan.stone, 8);
    this.scatter('granite', plan.granite, 5);
    for (let hollow = 0; hollow < plan.hollows; hollow++) {
      const cells = this.wander(this.top, 14);
      for (const cell of cells) cave.ground[cell] = 'open';
      for (let bat = 0; bat < plan.bats; bat++) this.roosts.push(rng.pick(cells));
    }
    this.scatter('lava', plan.lava, 3);
    this.scatter('gas', plan.gas, 1);
    for (let boulder = 0; boulder < plan.boulders; boulder++) {
      const [cell] = this.wander(this.top, 1);
      if (this.isSpare(cell) && cave.isSolid(cell + COLUMNS)) cave.ground[cell] = 'boulder';
    }
    this.buryLoot();
  }

  private traceSeam(): void {
    let column = this.rng.int(COLUMNS);
    for (let row = this.top; row <= this.bottom; row++) {
      this.seam.add(cellAt(this.cave, column, row));
      column = clamp(column + this.rng.between(-1, 1), 0, COLUMNS - 1);
      this.seam.add(cellAt(this.cave, column, row));
    }
  }

  private isSpare(cell: number): boolean {
    return !this.seam.has(cell) && this.cave.ground[cell] !== 'open';
  }

  /** The cells of a random walk that stays between a row and the stratum's floor. */
  private wander(top: number, steps: number): number[] {
    const { cave, rng, bottom } = this;
    const cells = [cellAt(cave, rng.int(COLUMNS), rng.between(top, bottom))];
    while (cells.length < steps) {
      const next = neighbour(cave, cells[cells.length - 1], rng.pick(DIRECTIONS));
      if (next !== NOWHERE && rowOf(cave, next) >= top && rowOf(cave, next) <= bottom) cells.push(next);
    }
    return cells;
  }

  private scatter(ground: Ground, patches: number, size: number): void {
    for (let patch = 0; patch < patches; patch++) {
      for (const cell of this.wander(this.top, size)) if (this.isSpare(cell)) this.cave.ground[cell] = ground;
    }
  }

  private buryLoot(): void {
    const { cave, rng, stratum, top, bottom } = this;
    const canHold = (cell: number): boolean => cave.ground[cell] === 'soil' || cave.ground[cell] === 'stone';
    for (let vein = 0; vein < VEINS; vein++) {
      const rich = vein < RICH_VEINS;
      const ore = ORES[Math.min(stratum + (rich ? 1 : 0), ORES.length - 1)];
      const cells = this.wander(rich ? (top + bottom) >> 1 : top - SAFE_ROWS + 1, 6);
      for (const cell of cells.filter(canHold)) cave.loot[cell] = ore;
    }
    for (let cache = 0; cache < CACHES; cache++) {
      for (const cell of this.wander(top, 1).filter(canHold)) cave.loot[cell] = rng.pick(SUPPLIES);
    }
  }
}

/** A seed's cave, and the cells in which its bats sleep. */
export function generateCave(seed: number): { cave: Cave; roosts: number[] } {
  const cave = new Cave();
  for (const cell of cave.ground.keys()) if (cave.isCamp(cell)) cave.ground[cell] = 'open';
  const roosts: number[] = [];
  for (let stratum = 0; stratum < STRATA; stratum++) {
    const survey = new Survey(cave, seed, stratum);
    survey.layOut();
    roosts.push(...survey.roosts);
  }
  const side = new Rng(seed).pick([1, -1]);
  for (const [across, down] of FIRST_VEIN) {
    cave.loot[cellAt(cave, (COLUMNS >> 1) + side * across, CAMP_ROWS + down)] = ORES[0];
  }
  return { cave, roosts };
}

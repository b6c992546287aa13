import { DIRECTIONS, NOWHERE, neighbour } from 'coinop/kit';
import { COLUMNS, TILE } from './cave.ts';
import type { Expedition } from './expedition.ts';
import { PICK_POWER, WALK_SPEED } from './goods.ts';

/** The ticks that a careful miner would rather spend than enter a dangerous cell. */
const DETOUR_TICKS = 240;

/** The quickest ways from the miner to each cell between this stratum's camp and the next, digging included. */
export class Routes {
  /** The ticks that it takes to reach each cell. */
  readonly ticks = new Map<number, number>();
  private readonly cameFrom = new Map<number, number>();

  constructor(game: Expedition, careful: boolean) {
    const { cave, outfit, stratum } = game;
    const stepTicks = TILE / WALK_SPEED[outfit.grade('boots')];
    const power = PICK_POWER[outfit.grade('pick')];
    const queue = [game.cell];
    this.ticks.set(game.cell, 0);
    // Cells that are reached more quickly later go round again.
    for (const cell of queue) {
      if (cave.stratumOf(cell) > stratum) continue;
      for (const direction of DIRECTIONS) {
        const next = neighbour(cave, cell, direction);
        if (next === NOWHERE || cave.stratumOf(next) < stratum) continue;
        const digging = cave.isSolid(next) ? (cave.hardness(next) - cave.wear[next]) / power : 0;
        const detour = careful && isDangerous(game, next) ? DETOUR_TICKS : 0;
        const ticks = this.ticksTo(cell) + stepTicks + digging + detour;
        if (ticks >= this.ticksTo(next)) continue;
        this.ticks.set(next, ticks);
        this.cameFrom.set(next, cell);
        queue.push(next);
      }
    }
  }

  ticksTo(cell: number): number {
    return this.ticks.get(cell) ?? Infinity;
  }

  /** The quickest to reach of the cells that pass a test, or `NOWHERE`. */
  nearest(test: (cell: number) => boolean): number {
    let best = NOWHERE;
    for (const [cell, ticks] of this.ticks) if (ticks < this.ticksTo(best) && test(cell)) best = cell;
    return best;
  }

  /** The cells on the way to one, from the miner's own. */
  pathTo(goal: number): number[] {
    const path: number[] = [];
    for (let cell: number | undefined = goal; cell !== undefined; cell = this.cameFrom.get(cell))
      path.push(cell);
    return path.reverse();
  }
}

function isDangerous({ cave }: Expedition, cell: number): boolean {
  const { ground } = cave;
  return ground[cell] === 'lava' || ground[cell] === 'gas' || ground[cell - COLUMNS] === 'boulder';
}

// The four hunters. Each finds its way by a rule of its own, which a player can learn and use against it.
import { type GameMap, type Rng, UP } from 'coinop';
import { cellsOf, dx, NOWHERE, neighbour, neighbourAround, opposite, Walker } from 'coinop/kit';
import { distancesAround, downhill, exitsOf } from '../shared/corridors.ts';
import { DEN, isOpenToPuffer, isWater, PEARL, TILE, WEED } from './reef.ts';

export const KINDS = ['shark', 'squid', 'crab', 'jelly'] as const;
export type Kind = (typeof KINDS)[number];

const AMBUSH_CELLS = 5;
/** The crab leaves its pearl for a puffer this many steps away. */
const GUARD_STEPS = 5;
const SIGHT_CELLS = 8;
const DEN_TICKS = 90;

/** Shares of the level's speed. */
const PACE = { scared: 0.6, weed: 0.55, beaten: 2.4, sideways: 1.15, upright: 0.75, drift: 0.8, dart: 1.3 };

/** What a hunter knows. */
export interface Hunt {
  readonly map: GameMap;
  readonly puffer: Walker;
  readonly rng: Rng;
  /** Whether the hunters are taking a rest from the chase. */
  readonly isLull: boolean;
}

export class Hunter extends Walker {
  readonly kind: Kind;
  mood: 'hunting' | 'scared' | 'beaten' = 'hunting';
  /** Ticks until it leaves the den. */
  wait: number;
  /** Whether the jellyfish has the puffer in sight. */
  darting = false;
  private readonly home: number;

  constructor(kind: Kind, map: GameMap, home: number, wait: number) {
    super(map, TILE, home, UP);
    this.kind = kind;
    this.home = home;
    this.wait = wait;
  }

  scare(): void {
    if (this.mood === 'beaten') return;
    if (this.mood === 'hunting' && this.progress > 0) this.reverse();
    this.mood = 'scared';
    this.darting = false;
  }

  swim(hunt: Hunt, speed: number): void {
    if (this.wait > 0) this.wait--;
    this.walk(speed * this.pace(hunt.map), (cell) => this.choose(hunt, cell));
  }

  private pace(map: GameMap): number {
    if (this.mood !== 'hunting') return PACE[this.mood];
    if (map.cells[this.nearest] === WEED) return PACE.weed;
    if (this.kind === 'crab') return dx(this.heading) === 0 ? PACE.upright : PACE.sideways;
    if (this.kind === 'jelly') return this.darting ? PACE.dart : PACE.drift;
    return 1;
  }

  private choose(hunt: Hunt, cell: number): number {
    const { map, puffer, rng } = hunt;
    if (this.mood === 'beaten' && cell === this.home) {
      this.mood = 'hunting';
      this.wait = DEN_TICKS;
    }
    if (this.wait > 0) return 0;
    if (this.mood === 'beaten' || map.cells[cell] === DEN) {
      const ways = exitsOf(map, cell, (next) => isWater(map, next));
      return downhill(
        map,
        cell,
        ways,
        swimSteps(map, [this.mood === 'beaten' ? this.home : map.start], cell),
      );
    }

    // A hunter never turns back by choice, which is what lets the puffer shake one off.
    const back = opposite(this.heading);
    const ways = exitsOf(map, cell, (next) => isOpenToPuffer(map, next)).filter((way) => way !== back);
    if (this.kind === 'jelly' && this.mood === 'hunting') {
      const sighted = ways.find((way) => lineFrom(map, cell, way, SIGHT_CELLS).includes(puffer.nearest));
      this.darting = sighted !== undefined;
      if (sighted !== undefined) return sighted;
    }
    if (ways.length < 2) return ways[0] ?? back;
    if (this.mood === 'scared' || this.kind === 'jelly' || hunt.isLull) return rng.pick(ways);
    return downhill(map, cell, ways, swimSteps(map, this.goals(hunt), cell));
  }

  private goals({ map, puffer }: Hunt): number[] {
    if (this.kind === 'squid') return [placeAhead(map, puffer)];
    const pearls = this.kind === 'crab' ? cellsOf(map, PEARL) : [];
    if (pearls.length === 0) return [puffer.nearest];
    const toPuffer = swimSteps(map, [puffer.nearest]);
    if (toPuffer[this.cell] <= GUARD_STEPS) return [puffer.nearest];
    const nearest = Math.min(...pearls.map((pearl) => toPuffer[pearl]));
    return pearls.filter((pearl) => toPuffer[pearl] === nearest);
  }
}

/** Each cell's steps from the nearest goal. With `last`, only as far as that cell and those beside it. */
function swimSteps(map: GameMap, goals: readonly number[], last: number = NOWHERE): number[] {
  let most = map.cells.length;
  return distancesAround(map, goals, (next, _, steps) => {
    if (next === last) most = steps + 1;
    return steps <= most && isWater(map, next);
  });
}

/** The open cells in a straight line, nearest first. */
function lineFrom(map: GameMap, from: number, way: number, most: number): number[] {
  const line: number[] = [];
  let cell = neighbour(map, from, way);
  while (line.length < most && cell in map.cells && isOpenToPuffer(map, cell)) {
    line.push(cell);
    cell = neighbour(map, cell, way);
  }
  return line;
}

/** Where the puffer will be if it swims on, round any bends. */
function placeAhead(map: GameMap, puffer: Walker): number {
  let { nearest: cell, heading } = puffer;
  for (let step = 0; step < AMBUSH_CELLS; step++) {
    const back = opposite(heading);
    const ways = exitsOf(map, cell, (next) => isOpenToPuffer(map, next)).filter((way) => way !== back);
    if (ways.length === 0) break;
    if (!ways.includes(heading)) heading = ways[0];
    cell = neighbourAround(map, cell, heading);
  }
  return cell;
}

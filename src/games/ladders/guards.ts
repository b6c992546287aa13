// Guards run the fox down. Sentries wait by the lantern that she will want next, and pounce when she is near.
import { DOWN, type GameMap, LEFT, RIGHT, UP } from 'coinop';
import { columnOf, NOWHERE, neighbour, opposite, stepsBetween, Walker } from 'coinop/kit';
import { canStep, explore, HOLE, hasFooting, SENTRY, TILE } from './roofs.ts';

const STUCK_TICKS = 70;
const FALL_SPEED = 2;
/** A sentry waits this long, then gives chase for as long, so that it never sits on the last lantern for good. */
const SHIFT_TICKS = 180;
const POUNCE_STEPS = 5;
const POUNCE_PACE = 1.15;

/** What a guard knows as it moves. */
export interface Watch {
  /** The map as it was built. Guards plan by it, which is why they walk into holes. */
  readonly plan: GameMap;
  readonly map: GameMap;
  readonly fox: number;
  readonly lanterns: readonly number[];
  readonly guards: readonly Guard[];
  readonly speed: number;
}

export class Guard extends Walker {
  readonly post: number;
  readonly isSentry: boolean;
  /** Ticks until it appears at its post. Until then it is harmless. */
  away: number;
  /** Ticks until it climbs out of a hole. Until then it is harmless, and can be walked over. */
  stuck = 0;
  private climbing = false;
  /** Ticks since it was posted, by which a sentry keeps its shifts. */
  age = 0;

  constructor(plan: GameMap, post: number, away: number) {
    super(plan, TILE, post, LEFT);
    this.post = post;
    this.isSentry = plan.cells[post] === SENTRY;
    this.away = away;
  }

  get isDangerous(): boolean {
    return this.away === 0 && this.stuck === 0;
  }

  act(watch: Watch, trapped: () => void): void {
    const { map, fox, speed } = watch;
    this.stand();
    this.age++;
    if (this.away > 0) {
      // It never appears on top of the fox.
      if (this.away > 1 || stepsBetween(map, this.post, fox) > 2) this.away--;
      return;
    }
    if (this.stuck > 0) {
      this.climbing = --this.stuck === 0;
      return;
    }
    const pace = this.isSentry && stepsBetween(map, this.cell, fox) <= POUNCE_STEPS ? POUNCE_PACE : 1;
    const isFalling = this.heading === DOWN && !hasFooting(map, this.cell);
    this.walk(
      isFalling ? FALL_SPEED : speed * pace,
      (cell) => this.choose(cell, watch),
      (cell) => {
        if (map.cells[cell] !== HOLE || this.heading !== DOWN) return;
        this.stuck = STUCK_TICKS;
        trapped();
      },
    );
  }

  private choose(cell: number, watch: Watch): number {
    const { map, plan, fox, guards } = watch;
    if (this.stuck > 0) return 0;
    if (this.climbing) {
      if (map.cells[cell] === HOLE) return UP;
      this.climbing = false;
      const towards = columnOf(map, fox) < columnOf(map, cell) ? LEFT : RIGHT;
      return [towards, opposite(towards)].find((side) => canStep(map, cell, side)) ?? 0;
    }
    const below = neighbour(map, cell, DOWN);
    const isOnHead = guards.some((other) => other.stuck > 0 && other.cell === below);
    if (!hasFooting(map, cell) && !isOnHead) return DOWN;

    const goal = this.goal(watch);
    const { reached, steps, first } = explore(plan, cell, { until: goal });
    const { way } = first[steps[goal] === NOWHERE ? nearestTo(map, goal, reached) : goal];
    if (way === 0) return 0;
    this.heading = way;
    // They queue rather than merge, but pass one who comes the other way.
    const next = neighbour(map, cell, way);
    const isInWay = (other: Guard): boolean =>
      other !== this && other.isDangerous && other.next === next && other.heading !== opposite(way);
    return guards.some(isInWay) ? 0 : way;
  }

  private goal({ map, fox, lanterns }: Watch): number {
    const isFar = stepsBetween(map, this.cell, fox) > POUNCE_STEPS;
    const isWaiting = this.isSentry && this.age % (2 * SHIFT_TICKS) < SHIFT_TICKS;
    return isWaiting && isFar && lanterns.length > 0 ? nearestTo(map, fox, lanterns) : fox;
  }
}

function nearestTo(map: GameMap, goal: number, cells: readonly number[]): number {
  return cells.reduce((a, b) => (stepsBetween(map, b, goal) < stepsBetween(map, a, goal) ? b : a));
}

// A breadth-first search backwards from the goals. A level can take thousands of positions, so it is built for speed:
// floor cells are numbered from 0 as spots, and a set of spots is one number's bits.
import { DIRECTIONS, dx, dy, NOWHERE } from 'coinop/kit';
import type { Push } from './search.ts';

/** A position, with the pull that led to it. Its player and crates are spots. */
export interface Pulled {
  readonly player: number;
  readonly crates: readonly number[];
  /** The set of spots that hold a crate, and the set that the player can walk to. */
  readonly filled: number;
  readonly reach: number;
  readonly depth: number;
  /** How many times the direction changes on the way here, counting the first pull. */
  readonly lines: number;
  readonly parent: Pulled | undefined;
  /** Where the crate was pulled to, and the index in `DIRECTIONS` of the push that undoes it. */
  readonly moved: number;
  readonly side: number;
}

const SIDES = 4;

/** Gives each position once, fewest pulls first. The floor is walled all round, and has at most 30 cells. */
export class PullSearch {
  /** Each spot's cell. */
  readonly cells: readonly number[];
  /** By spot and then side, the spot there or `NOWHERE`. */
  private readonly beside: number[] = [];
  /** By spot, the set of those beside it. */
  private readonly around: number[] = [];
  private readonly goals: number;
  private readonly queue: Pulled[] = [];
  private given = 0;
  /** Positions that differ only by a walk are one, so each set of crates keeps the spots known to be walked to. */
  private readonly walked = new Map<number, number>();

  constructor(width: number, floor: readonly number[], goals: readonly number[]) {
    this.cells = floor;
    const spotOf = new Int8Array(floor[floor.length - 1] + width + 1).fill(NOWHERE);
    for (let spot = 0; spot < floor.length; spot++) spotOf[floor[spot]] = spot;
    const steps = DIRECTIONS.map((direction) => dx(direction) + dy(direction) * width);
    for (const cell of floor) {
      let around = 0;
      for (const step of steps) {
        const spot = spotOf[cell + step];
        this.beside.push(spot);
        if (spot !== NOWHERE) around |= 1 << spot;
      }
      this.around.push(around);
    }

    const crates = goals.map((goal) => spotOf[goal]);
    const filled = crates.reduce((set, crate) => set | (1 << crate), 0);
    this.goals = filled;
    // The last push may leave the player anywhere.
    for (let player = 0; player < floor.length; player++) {
      const reach = has(filled, player) ? 0 : this.newReach(player, filled);
      if (reach === 0) continue;
      this.queue.push({
        player,
        crates,
        filled,
        reach,
        depth: 0,
        lines: 0,
        parent: undefined,
        moved: NOWHERE,
        side: NOWHERE,
      });
    }
  }

  next(): Pulled | undefined {
    if (this.given > 0) this.pullFrom(this.queue[this.given - 1]);
    return this.given < this.queue.length ? this.queue[this.given++] : undefined;
  }

  /** How many of a position's crates are on goals. */
  placed({ crates }: Pulled): number {
    return crates.reduce((count, crate) => count + Number(has(this.goals, crate)), 0);
  }

  /** The pushes that solve a position. */
  solution(position: Pulled): Push[] {
    const pushes: Push[] = [];
    for (let at = position; at.parent; at = at.parent) {
      pushes.push({ crate: this.cells[at.moved], direction: DIRECTIONS[at.side] });
    }
    return pushes;
  }

  private pullFrom(parent: Pulled): void {
    const { beside } = this;
    for (let index = 0; index < parent.crates.length; index++) {
      const crate = parent.crates[index];
      if ((this.around[crate] & parent.reach) === 0) continue;
      for (let side = 0; side < SIDES; side++) {
        const back = side ^ 2;
        const moved = beside[crate * SIDES + back];
        if (moved === NOWHERE || !has(parent.reach, moved)) continue;
        const player = beside[moved * SIDES + back];
        if (player === NOWHERE || has(parent.filled, player)) continue;
        const filled = parent.filled ^ (1 << crate) ^ (1 << moved);
        const reach = this.newReach(player, filled);
        if (reach === 0) continue;
        const crates = parent.crates.slice();
        crates[index] = moved;
        const lines = parent.lines + Number(side !== parent.side);
        this.queue.push({
          player,
          crates,
          filled,
          reach,
          depth: parent.depth + 1,
          lines,
          parent,
          moved,
          side,
        });
      }
    }
  }

  /** The set of spots that the player can walk to, or 0 if this position has been met before. */
  private newReach(player: number, filled: number): number {
    const known = this.walked.get(filled) ?? 0;
    if (has(known, player)) return 0;
    let reach = 0;
    for (let waiting = 1 << player; waiting !== 0; ) {
      const spot = 31 - Math.clz32(waiting);
      reach |= 1 << spot;
      waiting = (waiting | this.around[spot]) & ~(filled | reach);
    }
    this.walked.set(filled, known | reach);
    return reach;
  }
}

function has(set: number, spot: number): boolean {
  return (set & (1 << spot)) !== 0;
}

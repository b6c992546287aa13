import { DOWN } from 'coinop';
import { type Grid, neighbour, opposite, Presses, Steering, Walker } from 'coinop/kit';
import { TILE } from '../shared/fire.ts';
import type { PrizeKind } from '../shared/prizes.ts';

const TURN_MEMORY = 5;
// Each is the value at first, the change with each prize, and the limit.
const SPEED = [1.9, 0.25, 2.65];
const STOCK = [1, 1, 5];
const REACH = [2, 1, 5];

/** One seat's piece, for one round. */
export class Witch extends Walker {
  readonly seat: number;
  /** A hit only dazes her at first, so a rollback that takes it back has nothing grave to undo. */
  state: 'up' | 'dazed' | 'out' | 'benched' = 'up';
  /** How long she has been in this state. */
  ticks = 0;
  /** The seat whose flame dazed her, or her own if it was the wall. */
  hitBy: number;
  /** Ticks for which no flame hurts her. */
  safe = 0;
  isCharmed = false;
  isAway = false;
  /** As a ghost, the ticks until she may plant. */
  wait = 0;
  speed = SPEED[0];
  stock = STOCK[0];
  reach = REACH[0];
  readonly steering = new Steering(TURN_MEMORY);
  readonly presses = new Presses();

  constructor(seat: number, grid: Grid, cell: number) {
    super(grid, TILE, cell, DOWN);
    this.seat = seat;
    this.hitBy = seat;
  }

  /** Whether her side is still in the round. */
  get isIn(): boolean {
    return this.state === 'up' || this.state === 'dazed';
  }

  become(state: Witch['state']): void {
    this.state = state;
    this.ticks = 0;
    this.stand();
  }

  /** Plays a tick of walking. She may leave a cell that has closed under her, but never cross into one. */
  go(speed: number, isOpen: (cell: number) => boolean): void {
    if (this.nearest !== this.next && !isOpen(this.next)) this.reverse();
    const isBarred =
      this.nearest !== this.cell && !isOpen(this.cell) && this.steering.wish === opposite(this.heading);
    if (isBarred) this.walk(speed, () => 0);
    else this.steering.drive(this, speed, { canGo: (cell, way) => isOpen(neighbour(this.grid, cell, way)) });
  }

  take(kind: PrizeKind): void {
    const raised = (value: number, [, step, limit]: readonly number[]): number =>
      Math.min(limit, value + step);
    if (kind === 'pumpkin') this.stock = raised(this.stock, STOCK);
    else if (kind === 'flame') this.reach = raised(this.reach, REACH);
    else if (kind === 'boots') this.speed = raised(this.speed, SPEED);
    else this.isCharmed = true;
  }
}

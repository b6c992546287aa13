import { RIGHT } from 'coinop';
import {
  aimAt,
  approach,
  type Body,
  body,
  dx,
  lengthOf,
  NOWHERE,
  neighbour,
  type Point,
  standStill,
} from 'coinop/kit';
import { CAMP_ROWS, type Cave, COLUMNS, TILE } from './cave.ts';
import { directionOf } from './controls.ts';

export const MINER_HALF = 6;

const DASH_TICKS = 7;
const DASH_SPEED = 6.5;
/** How fast a miner who meets a wall lines up with it, so that tunnels are easy to enter. */
const ALIGN_SPEED = 2;

/** How the miner walks and dashes. */
export class Miner {
  readonly body: Body = body((COLUMNS * TILE) / 2, CAMP_ROWS * TILE - TILE / 2);
  /** The last way that the stick pointed. */
  heading: Point = { x: 1, y: 0 };
  facing = RIGHT;
  /** Ticks left of a dash. */
  dash = 0;
  /** Ticks until the next one. */
  dashRest = 0;
  /** The solid cell being pushed against, or `NOWHERE`. */
  pushing = NOWHERE;
  walked = 0;

  /** Returns whether a dash began. */
  startDash(tilt: Point, restTicks: number): boolean {
    if (this.dashRest > 0) return false;
    this.turn(tilt);
    aimAt(this.body, { x: this.body.x + this.heading.x, y: this.body.y + this.heading.y }, DASH_SPEED);
    // One more, since the tick that begins a dash also counts it down.
    this.dash = DASH_TICKS + 1;
    this.dashRest = restTicks;
    return true;
  }

  /** Plays one tick. */
  walk(cave: Cave, tilt: Point, speed: number): void {
    const { body } = this;
    this.stand();
    if (this.dashRest > 0) this.dashRest--;
    if (this.dash > 0) this.dash--;
    if (this.dash === 0) {
      this.turn(tilt);
      body.vx = tilt.x * speed;
      body.vy = tilt.y * speed;
    }
    const step = { x: body.vx, y: body.vy };
    const direction = directionOf(step);
    if (direction === 0) return;
    const [along, across] = dx(direction) === 0 ? (['y', 'x'] as const) : (['x', 'y'] as const);
    if (cave.slide(body, MINER_HALF, along, step[along])) {
      const cell = cave.cellUnder(body);
      const ahead = neighbour(cave, cell, direction);
      body[across] = approach(body[across], cave.middleOf(cell)[across], ALIGN_SPEED);
      if (cave.isSolid(ahead)) this.pushing = ahead;
    } else {
      cave.slide(body, MINER_HALF, across, step[across]);
    }
    this.walked += lengthOf(body.x - body.fromX, body.y - body.fromY);
  }

  /** Plays a tick on which the miner does nothing. */
  stand(): void {
    standStill(this.body);
    this.pushing = NOWHERE;
  }

  private turn(tilt: Point): void {
    if (tilt.x === 0 && tilt.y === 0) return;
    this.heading = tilt;
    if (tilt.x !== 0) this.facing = directionOf({ x: tilt.x, y: 0 });
  }
}

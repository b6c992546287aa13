import { A, DOWN, LEFT, RIGHT, type SeatInput, UP } from 'coinop';
import { approach, lengthOf, type Point } from 'coinop/kit';

export const MALLET_RADIUS = 11;
/** In pixels a tick. No pointer can make it go faster. */
export const MALLET_SPEED = 4.6;

/** Keys build up speed, so that a tap is a nudge. */
const KEY_SPEED = 3;
const KEY_PUSH = 0.45;
const KEY_BRAKE = 0.8;
const LUNGE_TICKS = 9;
const TICKS_BETWEEN_LUNGES = 30;
const HOMING_SPEED = 1.5;

/** One seat's mallet. It follows whichever was used last: the pointer, or the direction buttons. */
export class Mallet {
  x: number;
  y: number;
  /** Where it is trying to go, in pixels a tick. */
  vx = 0;
  vy = 0;
  /** How far it went on the latest tick. */
  movedX = 0;
  movedY = 0;
  away = false;
  /** The tick on which it last touched the puck since the serve, or -1. */
  touchedAt = -1;
  readonly zone: number;
  readonly home: Point;
  private pointer: Point = { x: -1, y: -1 };
  private followsPointer = false;
  private sinceLunge = TICKS_BETWEEN_LUNGES;
  private held = 0;

  constructor(zone: number, home: Point) {
    this.zone = zone;
    this.home = home;
    this.x = home.x;
    this.y = home.y;
  }

  /** Sets its velocity for this tick. */
  steer({ mask, axes: [x, y], present }: SeatInput, puck: Point): void {
    const across = (mask & RIGHT ? 1 : 0) - (mask & LEFT ? 1 : 0);
    const down = (mask & DOWN ? 1 : 0) - (mask & UP ? 1 : 0);
    if (x !== this.pointer.x || y !== this.pointer.y) {
      this.pointer = { x, y };
      this.followsPointer = x !== -1 || y !== -1;
    }
    if (across !== 0 || down !== 0) this.followsPointer = false;
    this.sinceLunge++;
    if (mask & ~this.held & A && this.sinceLunge >= TICKS_BETWEEN_LUNGES) this.sinceLunge = 0;
    this.held = mask;
    this.away = !present;

    if (this.away) this.headFor(this.home, HOMING_SPEED);
    else if (this.sinceLunge < LUNGE_TICKS) this.headFor(puck, MALLET_SPEED);
    else if (this.followsPointer) this.headFor(this.pointer, MALLET_SPEED);
    else {
      const speed = KEY_SPEED / (lengthOf(across, down) || 1);
      this.vx = approach(this.vx, across * speed, across === 0 ? KEY_BRAKE : KEY_PUSH);
      this.vy = approach(this.vy, down * speed, down === 0 ? KEY_BRAKE : KEY_PUSH);
    }
  }

  private headFor({ x, y }: Point, speed: number): void {
    const share = speed / Math.max(speed, lengthOf(x - this.x, y - this.y));
    this.vx = (x - this.x) * share;
    this.vy = (y - this.y) * share;
  }
}

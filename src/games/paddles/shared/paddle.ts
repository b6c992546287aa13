// Something that slides from side to side, after the pointer or the direction keys: whichever moved last.
import { approach, type Body, clamp, dx, standStill } from 'coinop/kit';

/** Keys build up to this speed, so that a tap is a small step and a held key crosses the screen. */
export const KEY_SPEED = 4.4;
const KEY_GRIP = 0.55;
const POINTER_SPEED = 12;

export class Paddle implements Body {
  x: number;
  y: number;
  fromX: number;
  fromY: number;
  vx = 0;
  vy = 0;
  width: number;
  readonly height: number;
  private pointerX = -1;
  private followsPointer = false;

  constructor(x: number, y: number, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.fromX = x;
    this.fromY = y;
    this.width = width;
    this.height = height;
  }

  /** Plays one tick, keeping all of it between `left` and `right`. */
  steer(left: number, right: number, mask: number, [pointerX]: readonly number[] = [-1]): void {
    const heading = dx(mask);
    if (heading !== 0) this.followsPointer = false;
    else if (pointerX !== this.pointerX) this.followsPointer = pointerX >= 0;
    this.pointerX = pointerX;

    // It stops and turns at once: a paddle that skids feels late.
    const carried = heading * this.vx > 0 ? clamp(this.vx, -KEY_SPEED, KEY_SPEED) : 0;
    const wanted = this.followsPointer
      ? approach(this.x, pointerX, POINTER_SPEED)
      : this.x + approach(carried, heading * KEY_SPEED, KEY_GRIP);
    standStill(this);
    this.x = clamp(wanted, left + this.width / 2, right - this.width / 2);
    this.vx = this.x - this.fromX;
  }
}

/** For bots: the pointer's place that slides a paddle towards `x`, by a hand that moves at `speed`. */
export function slideTowards(paddle: Paddle, x: number, speed: number): number[] {
  return [Math.max(0, Math.round(approach(paddle.x, x, speed))), paddle.y];
}

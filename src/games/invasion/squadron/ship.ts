import type { Shot } from 'coinop/kit';
import { approach, clamp, dx, move } from 'coinop/kit';
import { SHIP, SHIP_GRIP, SHIP_SPEED } from '../shared/craft.ts';
import { SHIP_Y, WIDTH } from '../shared/field.ts';
import type { PrizeKind } from '../shared/prizes.ts';

/** How near the side a ship's middle may go. */
export const MARGIN = 8;
const SAFE_TICKS = 120;

/** One seat's ship, and its figures. Ships pass through each other. */
export class Ship implements Shot {
  x: number;
  y = SHIP_Y;
  vx = 0;
  vy = 0;
  fromX: number;
  fromY = SHIP_Y;
  width = SHIP.width;
  height = SHIP.height;
  readonly seat: number;
  /** The ticks since it was shot down, from 1, or 0 while it flies. */
  down = 0;
  /** The ticks of mending that friends have given its wreck. */
  mended = 0;
  /** Ticks for which nothing hurts it. */
  safe = 0;
  /** While its player is away, it neither helps nor can be hurt. */
  isAway = false;
  reload = 0;
  power: { readonly kind: PrizeKind; ticks: number } | null = null;
  fired = 0;
  kills = 0;
  revivals = 0;
  falls = 0;

  constructor(seat: number, seats: number) {
    this.seat = seat;
    this.x = (WIDTH * (seat + 0.5)) / seats;
    this.fromX = this.x;
  }

  get isFlying(): boolean {
    return this.down === 0 && !this.isAway;
  }

  /** Plays a tick of its motion and its clocks. */
  steer(mask: number, present: boolean): void {
    if (present && this.isAway) this.safe = SAFE_TICKS;
    this.isAway = !present;
    const speed = approach(this.vx, this.isFlying ? dx(mask) * SHIP_SPEED : 0, SHIP_GRIP);
    this.vx = clamp(speed, MARGIN - this.x, WIDTH - MARGIN - this.x);
    move(this);
    if (this.down > 0) this.down++;
    if (this.safe > 0) this.safe--;
    if (this.reload > 0) this.reload--;
    if (this.power && --this.power.ticks === 0) this.power = null;
  }

  fall(): void {
    this.down = 1;
    this.mended = 0;
    this.power = null;
    this.falls++;
  }

  revive(): void {
    this.down = 0;
    this.safe = SAFE_TICKS;
  }
}

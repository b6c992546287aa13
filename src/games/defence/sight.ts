import { approach, type Body, body, clamp, dx, dy, HUD_HEIGHT, standStill } from 'coinop/kit';
import { ROOF_Y, WIDTH } from './town.ts';

export const LOWEST_AIM = ROOF_Y - 14;

/** Keys build up to this speed, so that a tap is a small step. */
const KEY_SPEED = 3.6;
const KEY_GRIP = 0.4;

/** Where the next rocket goes. It follows whichever moved last, the pointer or the direction keys. */
export class Sight {
  readonly place: Body = body(WIDTH / 2, 140);
  private pointerX = -1;
  private pointerY = -1;

  /** Call it once a tick. */
  read(mask: number, [x, y]: readonly number[] = [-1, -1]): void {
    const { place } = this;
    const isPointed = (x !== -1 || y !== -1) && (x !== this.pointerX || y !== this.pointerY);
    this.pointerX = x;
    this.pointerY = y;
    standStill(place);
    place.vx = dx(mask) && approach(place.vx, dx(mask) * KEY_SPEED, KEY_GRIP);
    place.vy = dy(mask) && approach(place.vy, dy(mask) * KEY_SPEED, KEY_GRIP);
    place.x = clamp(isPointed ? x : place.x + place.vx, 0, WIDTH);
    place.y = clamp(isPointed ? y : place.y + place.vy, HUD_HEIGHT, LOWEST_AIM);
    // Blending would make it trail behind the pointer.
    if (isPointed) standStill(place);
  }
}

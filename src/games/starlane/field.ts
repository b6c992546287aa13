// Where things stand on the screen.
import type { Area } from 'coinop/kit';
import { HUD_HEIGHT } from 'coinop/kit';

export const WIDTH = 232;
export const HEIGHT = 292;
export const SIZE = [WIDTH, HEIGHT];
export const TOP = HUD_HEIGHT;
/** The status line fills the screen below here. */
export const BOTTOM = HEIGHT - 12;
export const MIDDLE_Y = (TOP + BOTTOM) / 2;
/** No rock comes within this many pixels of the middle, so there is always a way through. */
export const LANE = 62;
export const SCROLL_SPEED = 0.8;
/** Where the ship's middle may go. */
export const AIRSPACE: Area = { x: 12, y: TOP + 6, width: WIDTH - 36, height: BOTTOM - TOP - 12 };

// The well's measurements. Heights in the well count down from its mouth.
import { HUD_HEIGHT } from 'coinop/kit';

export const WIDTH = 192;
export const HEIGHT = 272;
export const SIZE = [WIDTH, HEIGHT];
export const WALL = 10;
/** How far down the screen the spikes at the top reach. */
export const CEILING = HUD_HEIGHT + 9;
export const FLOOR_GAP = 40;
export const FIRST_FLOOR_Y = 150;
export const FLOORS_PER_ZONE = 20;
export const DUCK = { width: 8, height: 13 };

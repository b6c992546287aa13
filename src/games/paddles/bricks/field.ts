export const WIDTH = 208;
export const HEIGHT = 288;
export const SIZE = [WIDTH, HEIGHT];
/** The inner faces of the walls. */
export const LEFT_WALL = 8;
export const RIGHT_WALL = WIDTH - 8;
export const CEILING = 26;
/** High enough that a thumb on the sand does not hide the bat. */
export const BAT_Y = 244;
export const SAND_Y = 262;

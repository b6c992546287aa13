// Where things stand on the screen.

export const WIDTH = 224;
export const HEIGHT = 256;
export const SIZE = [WIDTH, HEIGHT];
export const COURIER_Y = 31;
export const FLEET_TOP = 48;
export const SHIELD_TOP = 198;
export const SHIP_Y = 230;
export const GROUND_Y = 238;

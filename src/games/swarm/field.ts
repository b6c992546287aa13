// Where things stand on the screen.

export const WIDTH = 224;
export const HEIGHT = 288;
export const SIZE = [WIDTH, HEIGHT];
export const FORMATION_TOP = 42;
export const PLANE_Y = 262;
/** How near the plane's middle comes to either side. */
export const EDGE = 9;

// Ships and shots, at any size of cell.
import type { Renderer } from 'coinop';

export type Point = readonly [x: number, y: number];

const AFLOAT = { hull: '#aab6cf', deck: '#7684a5', fitting: '#e9eefb', edge: '#10122b' };
const WRECKED = { hull: '#5a3345', deck: '#3b2233', fitting: '#7d5162', edge: '#ff6b81' };
const FOAM = '#cfeeff';
const FIRE = '#ff4d3d';
const FLAME = '#ffd23f';

/** A star of eight points, a cell across. */
const BURST = [
  0, -0.42, 0.09, -0.21, 0.28, -0.28, 0.21, -0.09, 0.42, 0, 0.21, 0.09, 0.28, 0.28, 0.09, 0.21, 0, 0.42,
  -0.09, 0.21, -0.28, 0.28, -0.21, 0.09, -0.42, 0, -0.21, -0.09, -0.28, -0.28, -0.09, -0.21,
];

/** `stern` is the middle of its first cell, and `way` is a step of one cell towards its bow. */
export function drawShip(
  r: Renderer,
  [x, y]: Point,
  [dx, dy]: Point,
  length: number,
  isWreck: boolean,
): void {
  const { hull, deck, fitting, edge } = isWreck ? WRECKED : AFLOAT;
  const cell = Math.abs(dx + dy);
  const at = (along: number, across: number): Point => [
    x + along * dx - across * dy,
    y + along * dy + across * dx,
  ];
  /** Both sides of an outline, from one side's points. */
  const mirrored = (...side: Point[]): number[] => [
    ...side.flatMap(([along, across]) => at(along, across)),
    ...side.toReversed().flatMap(([along, across]) => at(along, -across)),
  ];
  const bow = length - 1;
  const outline = mirrored(
    [-0.42, 0.2],
    [-0.2, 0.37],
    [bow - 0.35, 0.37],
    [bow + 0.1, 0.24],
    [bow + 0.46, 0],
  );
  r.polygon(outline, hull);
  r.polygon(outline, edge, cell / 24);
  r.polygon(mirrored([-0.26, 0.13], [-0.13, 0.24], [bow - 0.38, 0.24], [bow + 0.18, 0]), deck);
  const bridge = Math.floor(bow / 2);
  r.polygon(mirrored([bridge - 0.12, 0.17], [bridge + 0.34, 0.17], [bridge + 0.46, 0.07]), fitting);
  r.polygon(mirrored([bridge + 0.2, 0.1], [bridge + 0.29, 0.1]), deck);
  for (let turret = 0; turret < length; turret++) {
    if (turret === bridge) continue;
    const [along, facing] = turret > bridge ? [turret - 0.28, 1] : [turret + 0.2, -1];
    r.polygon(mirrored([along, 0.04], [along + 0.38 * facing, 0.04]), edge);
    r.circle(...at(along, 0), cell * 0.14, fitting);
  }
}

export function drawHit(r: Renderer, [x, y]: Point, size: number): void {
  const burst = (scale: number): number[] => BURST.map((length, at) => length * scale + (at % 2 ? y : x));
  r.polygon(burst(size), FIRE);
  r.polygon(burst(size / 2), FLAME);
}

export function drawMiss(r: Renderer, [x, y]: Point, size: number): void {
  r.circle(x, y, size * 0.26, FOAM, size / 18);
  r.circle(x, y, size * 0.12, FOAM);
}

/** The ring that spreads from a shot as it lands. */
export function drawImpact(r: Renderer, [x, y]: Point, isHit: boolean, progress: number): void {
  r.alpha(1 - progress);
  r.circle(x, y, 6 + 26 * progress, isHit ? FLAME : FOAM, 3);
  r.alpha();
}

import { Rng, type Sprite } from 'coinop';
import type { GridLayout, Shades } from 'coinop/kit';
import { lengthOf } from 'coinop/kit';
import { SKY } from './sky.ts';

export const SIZE = [160, 208];
export const LAYOUT: GridLayout = { ...SKY, x: 10, y: 58, side: 35 };

export const COLORS = {
  space: '#070b1f',
  nebula: '#3b2a8a',
  socket: '#0d1433',
  frame: '#27346e',
  label: '#7fd6ff',
  gold: '#ffd75e',
  danger: '#ff6b7a',
};

type Surface = 'craters' | 'lands' | 'bands' | 'rings' | 'fire';

/** What a tile of some rank pictures. */
export interface HeavenlyBody {
  readonly sprite: Sprite;
  readonly shades: Shades;
}

const WIDTH = 30;
const HEIGHT = 22;
const RING_TILT = 0.3;

/** Paints a globe that is lit from the top left. `mark` is the colour of its craters, lands, bands, rings or rays. */
function globe(radius: number, surface: Surface, shades: Shades, mark: string): HeavenlyBody {
  const rng = new Rng(radius);
  const spots = Array.from({ length: 6 }, () => [rng.float(-radius, radius), rng.float(-radius, radius)]);
  const isOnSpot = (x: number, y: number, size: number): boolean =>
    spots.some(([spotX, spotY]) => lengthOf(x - spotX, y - spotY) < size);
  const pixel = (x: number, y: number): string => {
    const out = lengthOf(x, y) - radius;
    const belowRing = y + x * RING_TILT;
    const isOnRing = Math.abs(lengthOf(x, 3.5 * belowRing) - radius - 4) < 2;
    if (surface === 'rings' && isOnRing && (out > 0 || belowRing > 0)) return 'm';
    if (out > 0) {
      const isOnRay = Math.min(Math.abs(x), Math.abs(y), Math.abs(Math.abs(x) - Math.abs(y))) < 1;
      return surface === 'fire' && out < (isOnRay ? 4 : 1) ? 'm' : '.';
    }
    if (surface === 'fire') return out < -3 ? 'l' : 'b';
    if (lengthOf(x + radius / 4, y + radius / 4) > radius) return 'd';
    if (surface === 'craters' && isOnSpot(x, y, radius / 4)) return 'm';
    if (surface === 'lands' && isOnSpot(x, y, radius / 2.4)) return 'm';
    if (surface === 'bands' && Math.floor((belowRing + HEIGHT) / 2) % 2 === 0) return 'm';
    return lengthOf(x + radius / 2.5, y + radius / 2.5) < radius / 3 ? 'l' : 'b';
  };
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => pixel(x + 0.5 - WIDTH / 2, y + 0.5 - HEIGHT / 2)).join(''),
  );
  const [d, b, l] = shades;
  return { sprite: { rows, colors: { d, b, l, m: mark } }, shades };
}

/** From 2 up. */
const BODIES = [
  globe(3, 'craters', ['#4a4f6b', '#9198b8', '#d0d5ea'], '#6d7394'),
  globe(5, 'craters', ['#6e4a33', '#bd8b5e', '#f0cb9e'], '#8f6443'),
  globe(6, 'craters', ['#2e7a8f', '#8fe3f0', '#eaffff'], '#5ab4c9'),
  globe(7, 'lands', ['#8f2a26', '#ee6342', '#ffb491'], '#b5402f'),
  globe(8, 'lands', ['#1a44a3', '#3d8ef5', '#a8dcff'], '#56d66f'),
  globe(9, 'bands', ['#1c7340', '#4fd17a', '#c4ffc2'], '#a5ef7d'),
  globe(7, 'rings', ['#6a2fa8', '#b570f5', '#ebcfff'], '#ffe2a8'),
  globe(10, 'bands', ['#a8531c', '#f7a14a', '#ffe3b8'], '#fff0d1'),
  globe(6, 'fire', ['#a31d52', '#ff4d79', '#ffb3b8'], '#ff8a5c'),
  globe(7, 'fire', ['#a37d0a', '#ffcb2e', '#fff7bd'], '#ff9a2e'),
  globe(8, 'fire', ['#2360d1', '#86d3ff', '#ffffff'], '#d1f0ff'),
  globe(8, 'rings', ['#42207a', '#05030d', '#1d1040'], '#ff9ef0'),
];

export function bodyOf(rank: number): HeavenlyBody {
  return BODIES[Math.min(rank, BODIES.length) - 1];
}

/** It points right, and is turned as it is drawn. */
export const CHEVRON: Sprite = {
  rows: ['c...', 'cc..', 'ccc.', '.ccc', '..cc', '.ccc', 'ccc.', 'cc..', 'c...'],
  colors: { c: COLORS.label },
};

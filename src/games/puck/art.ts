import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';

export const COLORS = {
  night: '#0a1226',
  stand: '#16244a',
  board: '#b9d4f0',
  boardShade: '#4a6aa5',
  ice: '#17335c',
  shine: '#1c3d6b',
  marking: '#3b68a6',
  net: '#060b18',
  frost: '#d8f3ff',
  warning: '#ff9f45',
  white: '#ffffff',
};

/** A round sprite. `paint` is given each pixel's distance from the middle, and how far it faces the light, from -1 to 1. */
function disc(radius: number, colors: Sprite['colors'], paint: (out: number, lit: number) => string): Sprite {
  const offsets = Array.from({ length: 2 * radius }, (_, index) => index + 0.5 - radius);
  const pixel = (x: number, y: number): string => {
    const out = Math.sqrt(x * x + y * y);
    return out > radius ? '.' : paint(out, -(x + y) / (out * Math.SQRT2));
  };
  return { rows: offsets.map((y) => offsets.map((x) => pixel(x, y)).join('')), colors };
}

/** A mallet is its body, tinted with its seat's colour, under its shading. */
export const MALLET_BODY = disc(11, { w: COLORS.white }, () => 'w');
export const MALLET_SHADING = disc(11, { k: '#060b18', d: '#00000059', l: '#ffffff99' }, (out, lit) => {
  if (out > 10) return 'k';
  if (out > 8.4) return lit > 0.55 ? 'l' : lit < -0.2 ? 'd' : '.';
  if (out > 5.8) return 'd';
  return out > 4.6 && lit > 0.5 ? 'l' : '.';
});
export const PUCK = disc(6, { k: '#060b18', w: COLORS.white, s: '#a9c7e8' }, (out, lit) => {
  if (out > 5.2) return 'k';
  return (out > 2 && out < 3.2) || (out > 4.2 && lit < -0.3) ? 's' : 'w';
});

const PENGUIN_COLORS = { k: '#39496f', w: '#e8f1ff', o: '#ffb03a', e: '#060b18' };
/** Sitting, and cheering. */
export const PENGUINS = [
  ['..kkk', '.kwwk', '.kwek', '.kwwo', 'kkwww', 'kkwww', 'kkwww', '.kkww', '..oo.'],
  ['k.kkk', 'kkwwk', 'kkwek', '.kwwo', '.kwwo', '.kwww', '.kwww', '.kkww', '..oo.'],
].map((half) => mirrored(half, PENGUIN_COLORS));

export const CUP = mirrored(['yyyy', 'y.yw', '.yyy', '..yy', '...y', '...y', '.yyy'], {
  y: '#ffd84d',
  w: '#fff6c8',
});

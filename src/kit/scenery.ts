// Backdrops and surfaces that are drawn by rule.
import { type Renderer, Rng } from '../index.ts';
import type { Point } from './motion.ts';

const BAND_HEIGHT = 8;

/** A colour some `share` of the way from one `#rrggbb` to another. */
function mix(from: string, to: string, share: number): string {
  const channel = (at: number): number => {
    const [start, end] = [from, to].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * share);
  };
  return `rgb(${channel(1)},${channel(3)},${channel(5)})`;
}

/** Fills a width and height with bands that pass through two or more `#rrggbb` colours, from the top down. */
export function drawGradient(
  r: Renderer,
  [width, height]: readonly number[],
  colors: readonly string[],
): void {
  for (let top = 0; top < height; top += BAND_HEIGHT) {
    const place = (top / height) * (colors.length - 1);
    const above = Math.floor(place);
    r.rect(
      0,
      top,
      width,
      Math.min(BAND_HEIGHT, height - top),
      mix(colors[above], colors[above + 1], place - above),
    );
  }
}

const PIXELS_PER_STAR = 900;
/** From far to near. */
const LAYERS = [
  { pace: 0.25, color: '#39406e' },
  { pace: 0.55, color: '#6f78b3' },
  { pace: 1, color: '#d5dbff' },
];

/** Draws a sky of three layers, the nearest of which has drifted by `offset`. It needs no state. */
export function drawStars(r: Renderer, [width, height]: readonly number[], offset: Point): void {
  const rng = new Rng(1);
  const wrapped = (value: number, size: number): number => ((value % size) + size) % size;
  for (let star = 0; star < (width * height) / PIXELS_PER_STAR; star++) {
    const { pace, color } = LAYERS[star % LAYERS.length];
    const x = wrapped(rng.int(width) + offset.x * pace, width);
    const y = wrapped(rng.int(height) + offset.y * pace, height);
    r.rect(x, y, 1, 1, color);
  }
}

/** A material's shadow, body and highlight. */
export type Shades = readonly [dark: string, body: string, light: string];

/** Draws a raised tile with clipped corners, lit from above. */
export function drawBevel(
  r: Renderer,
  x: number,
  y: number,
  width: number,
  height: number,
  [dark, body, light]: Shades,
): void {
  r.rect(x + 1, y, width - 2, height, dark);
  r.rect(x, y + 1, width, height - 2, dark);
  r.rect(x, y + 1, width, height - 3, body);
  r.rect(x + 1, y, width - 2, 1, light);
}

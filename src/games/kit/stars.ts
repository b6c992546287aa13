import { type Renderer, Rng } from '../../index.ts';
import type { Point } from './motion.ts';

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

// Drawing for puzzles, whose rules move at once while their tiles catch up.
import type { Renderer, View } from '../../index.ts';
import { clamp } from './motion.ts';

/** A material's shadow, body and highlight. */
export type Shades = readonly [dark: string, body: string, light: string];

/** Draws a raised tile with clipped corners, lit from above. */
export function drawTile(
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

/** How far along an animation of `ticks` is at some `age`, from 0 to 1. With reduced motion it has ended. */
export function progressOf(age: number, ticks: number, view: View): number {
  return view.reducedMotion ? 1 : clamp((age + view.blend) / ticks, 0, 1);
}

/** A value on its way from one to another, which sets off fast and arrives gently. */
export function glide(from: number, to: number, progress: number): number {
  return to + (from - to) * (1 - progress) * (1 - progress);
}

// Sprites in a seat's colour, which is not known until they are drawn.
import type { SpriteStyle } from '../engine/drawing.ts';
import type { Renderer, Sprite } from '../index.ts';
import type { Point } from './motion.ts';

const SHADE = '#00000059';

/** A sprite in two layers: what takes the colour, and all that lies over it. */
export interface Tintable {
  readonly cloth: Sprite;
  readonly trim: Sprite;
}

/** Makes a `Tintable`. The pixels marked `light` will take the colour, and those marked `dark` a darker shade of it. */
export function tintable({ rows, colors }: Sprite, light: string, dark: string): Tintable {
  const { [light]: body, ...others } = colors;
  return {
    cloth: { rows, colors: { [light]: body, [dark]: body } },
    trim: { rows, colors: { ...others, [dark]: SHADE } },
  };
}

/** Draws a `Tintable` in a colour, with its middle at a point. */
export function drawTinted(
  r: Renderer,
  { cloth, trim }: Tintable,
  { x, y }: Point,
  color: string,
  style: SpriteStyle = {},
): void {
  r.sprite(cloth, x, y, { ...style, centered: true, tint: color });
  r.sprite(trim, x, y, { ...style, centered: true });
}

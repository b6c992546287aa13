import type { Text } from './text.ts';

/** Pixel art. Keep it in a constant: it is painted once and then reused. */
export interface Sprite {
  /** One character a pixel. */
  readonly rows: readonly string[];
  /** The CSS colour of each character. Any other character is clear. */
  readonly colors: { readonly [character: string]: string };
}

export interface SpriteStyle {
  /** Logical pixels to one of the sprite's. Default 1. */
  readonly scale?: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Radians clockwise, about its middle. */
  readonly angle?: number;
  /** Paints every pixel this colour, as for a hit. */
  readonly tint?: string;
  /** Places its middle, rather than its top left corner. */
  readonly centered?: boolean;
}

export interface ImageStyle {
  /** The part of the image to draw, as `[x, y, width, height]` in its own pixels. Default: all of it. */
  readonly from?: readonly number[];
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Radians clockwise, about its middle, after any flip. */
  readonly angle?: number;
  /** Paints every pixel this colour, as for a hit. */
  readonly tint?: string;
}

export interface TextStyle {
  /** Default white. */
  readonly color?: string;
  /** The height of a line, and the width of a character. Default 8. */
  readonly size?: number;
  /** Which part of the text lies at `x`. Default left. */
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is shrunk to this width. */
  readonly maxWidth?: number;
  /** Breaks the text into lines of `maxWidth` instead. */
  readonly wrap?: boolean;
}

/**
 * What a game draws with, in logical pixels from the top left, and CSS colours.
 * Shapes are filled, unless `outline` gives a line width.
 */
export interface Renderer {
  /** Fills the whole screen, whatever the camera. */
  clear(color?: string): void;
  rect(x: number, y: number, width: number, height: number, color: string, outline?: number): void;
  line(x1: number, y1: number, x2: number, y2: number, color: string, width?: number): void;
  circle(x: number, y: number, radius: number, color: string, outline?: number): void;
  /** `points` is `[x0, y0, x1, y1, …]`. */
  polygon(points: readonly number[], color: string, outline?: number): void;
  /** In the player's language, with its top at `y`. Text with no position goes on the next free line. */
  text(text: Text | number, x?: number, y?: number, style?: TextStyle): void;
  sprite(sprite: Sprite, x: number, y: number, style?: SpriteStyle): void;
  /** One of the game's `assets.images`. */
  image(name: string, x: number, y: number, width: number, height: number, style?: ImageStyle): void;
  /** Puts the point `x, y` at the top left of the screen from now on. With no arguments, goes back to the screen. */
  camera(x?: number, y?: number, zoom?: number): void;
  /** How solid whatever is drawn from now on is, from 0 to 1. With no argument, 1. */
  alpha(alpha?: number): void;
  /** Draws the game's running effects now, under the current camera. Otherwise they are drawn last, with none. */
  effects(): void;
}

/** How a frame is being watched. It may change the picture, never the game. */
export interface View {
  /** A language code, such as `'es'`. */
  readonly language: string;
  /** How far the clock is from the last tick to the next, from 0 to 1, for smooth motion. */
  readonly blend: number;
  /** Whether the screen is upright and narrow, so that the game's `portraitSize` is in use. */
  readonly portrait: boolean;
  readonly reducedMotion: boolean;
  /** The name of the selected target, or '' when there is nobody to choose. */
  readonly targetName: string;
  /** What this player presses for a button, such as `'F'`. */
  keyName(button: number): string;
}

interface Placed {
  readonly x: number;
  readonly y: number;
  readonly color: string;
}

/** A flourish that the kit animates. It is no part of the game's state. */
export type Effect =
  /** Particles: 12 by default, at about 40 pixels a second, 1 pixel across, with `gravity` in pixels a second squared. */
  | (Placed & {
      readonly type: 'burst';
      readonly count?: number;
      readonly speed?: number;
      readonly size?: number;
      readonly gravity?: number;
    })
  /** A circle that grows to `radius` and fades. */
  | (Placed & { readonly type: 'ring'; readonly radius: number })
  /** A rectangle that lights up and fades. */
  | (Placed & { readonly type: 'flash'; readonly width: number; readonly height: number })
  /** Words that float up from their middle, moved in from a side of the screen if they would not fit. */
  | (Placed & { readonly type: 'text'; readonly text: Text; readonly size?: number })
  /** Shakes the screen by up to `strength` pixels. */
  | { readonly type: 'shake'; readonly strength: number };

/** For a game that is asked about its picture while none is being drawn. */
export const PLAIN_VIEW: View = {
  language: 'en',
  blend: 1,
  portrait: false,
  reducedMotion: false,
  targetName: '',
  keyName: () => 'Z',
};

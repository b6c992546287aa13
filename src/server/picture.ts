import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import { JAPANESE_FONT, LATIN_FONT } from '../client/draw/lettering.ts';
import { type Looks, Painter, type PainterOptions, screenSize } from '../client/draw/painter.ts';
import type { Context, LoadedImage, Surface } from '../client/draw/surface.ts';
import type { Effect, View } from '../engine/drawing.ts';
import type { ArcadeGame } from '../kinds/arcade/contract.ts';

const FONT_FILES = {
  [LATIN_FONT]: '@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2',
  [JAPANESE_FONT]: '@fontsource/dotgothic16/files/dotgothic16-japanese-400-normal.woff2',
};
/** This library rasterises an SVG at its own size, which for an icon would be blurred when enlarged. */
const SVG_WIDTH = 256;

// The library follows the browser's canvas in all that the renderer uses, but has types of its own.
export const NODE_SURFACE: Surface = {
  createContext: (width: number, height: number): Context =>
    createCanvas(width, height).getContext('2d') as unknown as Context,
  async loadImage(url: string): Promise<LoadedImage> {
    const [, header, data] = /^data:([^,]*),(.*)$/s.exec(url) ?? [];
    if (data === undefined) throw new TypeError('Only images that are inlined in a game can be drawn.');
    const bytes = header.endsWith(';base64') ? Buffer.from(data, 'base64') : Buffer.from(unescapeUrl(data));
    const image = await loadImage(bytes);
    if (header.startsWith('image/svg')) {
      const density = Math.ceil(SVG_WIDTH / image.width);
      Object.assign(image, { width: image.width * density, height: image.height * density, density });
    }
    return image as unknown as LoadedImage;
  },
};

/** Unlike `decodeURIComponent`, lets a lone percent sign stand, as a browser does. */
function unescapeUrl(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent);
}

/** Call it before anything is written on `NODE_SURFACE`. */
export function registerFonts(): void {
  const { resolve } = createRequire(import.meta.url);
  for (const [family, file] of Object.entries(FONT_FILES)) {
    if (!GlobalFonts.has(family)) GlobalFonts.registerFromPath(resolve(file), family);
  }
}

export interface PictureOptions extends PainterOptions {
  /** Pixels to each logical one. Default 3. */
  readonly scale?: number;
  /** Uses the game's `portraitSize`, if it has one. */
  readonly portrait?: boolean;
}

/** What a `Stage` is to a page, with no browser: a canvas on which a game's frames are drawn. */
export class Picture {
  readonly canvas: Canvas;
  private readonly painter: Painter;
  private readonly scale: number;
  private readonly portrait: boolean;

  /** Resolves when the game's images are ready, so that the first frame is whole. */
  static async open(Game: Looks, options: PictureOptions = {}): Promise<Picture> {
    registerFonts();
    const picture = new Picture(Game, options);
    await picture.painter.images.load(Object.keys(Game.assets?.images ?? {}));
    return picture;
  }

  private constructor(Game: Looks, options: PictureOptions) {
    this.scale = options.scale ?? 3;
    this.portrait = options.portrait === true && !options.mini && Game.portraitSize !== undefined;
    const [width, height] = screenSize(Game, options);
    this.canvas = createCanvas(Math.round(width * this.scale), Math.round(height * this.scale));
    this.painter = new Painter(
      this.canvas.getContext('2d') as unknown as Context,
      NODE_SURFACE,
      Game,
      options,
    );
  }

  addEffects(effects: readonly Effect[]): void {
    this.painter.effects.add(effects);
  }

  /** `now` is in milliseconds, on any clock. */
  draw(game: ArcadeGame, now: number, view: Partial<View> = {}): void {
    this.painter.paint(game, now, { x: 0, y: 0, scale: this.scale }, { ...view, portrait: this.portrait });
  }
}

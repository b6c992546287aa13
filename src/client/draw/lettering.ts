import type { Sprite } from '../../engine/drawing.ts';
import { CAPITALS, SYMBOLS } from './glyphs.ts';
import type { ImageCache } from './image-cache.ts';
import { JAPANESE } from './lines.ts';
import type { Context } from './surface.ts';

export const LATIN_FONT = 'Press Start 2P';
export const JAPANESE_FONT = 'DotGothic16';

/** Text that the Latin font draws well as it is, which is nearly all. */
const PLAIN = /^[ -~¡¿×·áéíóúüñ]*$/;
const GRID = 8;
/** How far above its letter an accent begins, in the font's own pixels. */
const ACCENT_RISE = 2.6;
/** The Japanese font's baseline lies this far down its cell. */
const JAPANESE_BASELINE = 0.85;

/** Writes lines of square characters, in canvas pixels. */
export class Lettering {
  private readonly context: Context;
  private readonly images: ImageCache;
  /** The size that the context's font is set to. Setting a font is slow, even to the same one. */
  private fontSize = 0;

  constructor(context: Context, images: ImageCache) {
    this.context = context;
    this.images = images;
  }

  /** Forgets the context's font, which resizing a canvas resets. */
  reset(): void {
    this.fontSize = 0;
  }

  /** `color` must be the context's fill colour already. */
  write(line: string, left: number, top: number, size: number, color: string): void {
    const { context } = this;
    if (size !== this.fontSize) {
      context.font = `${size}px "${LATIN_FONT}", "${JAPANESE_FONT}", monospace`;
      this.fontSize = size;
    }
    if (PLAIN.test(line) && !line.includes('f')) {
      context.fillText(line, left, top + size);
      return;
    }
    // One at a time also keeps the font from joining "fi" into a single cell.
    let x = left;
    for (const character of line) {
      this.writeOne(character, x, top, size, color);
      x += size;
    }
  }

  private writeOne(character: string, x: number, top: number, size: number, color: string): void {
    const { context } = this;
    const symbol = SYMBOLS[character];
    const capital = CAPITALS[character];
    if (symbol) {
      this.stamp(symbol, x, top, size, color);
    } else if (capital) {
      context.fillText(capital.letter, x, top + size);
      this.stamp(capital.accent, x, top - (ACCENT_RISE * size) / GRID, size, color);
    } else if (JAPANESE.test(character)) {
      context.fillText(character, x, top + Math.round(size * JAPANESE_BASELINE));
    } else {
      context.fillText(character, x, top + size);
    }
  }

  private stamp(glyph: Sprite, x: number, y: number, size: number, color: string): void {
    const canvas = this.images.sprite(glyph, color);
    const width = Math.round((canvas.width * size) / GRID);
    const height = Math.round((canvas.height * size) / GRID);
    this.context.drawImage(canvas, x, Math.round(y), width, height);
  }
}

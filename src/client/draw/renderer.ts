import type { Renderer, Sprite, SpriteStyle, TextStyle } from '../../engine/drawing.ts';
import { type Text, translate } from '../../engine/text.ts';
import { MISSING_IMAGE } from './glyphs.ts';
import type { ImageCache } from './image-cache.ts';
import { Lettering } from './lettering.ts';
import { cellsOf, fittedSize, wrapLines } from './lines.ts';
import type { Context } from './surface.ts';

const BACKGROUND = '#000';
const TEXT_SIZE = 8;
const LINE_SPACING = 1.25;
/** Where text with no position begins. */
const TEXT_MARGIN = 4;

/** Where the game's screen lies on the canvas: its top left corner, and canvas pixels to a logical one. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/**
 * Draws on a 2D context. It works out canvas pixels itself, rather than scaling the context, so that every edge
 * can be rounded to one: that is what keeps pictures crisp, and neighbours seamless, at any size.
 */
export class CanvasRenderer implements Renderer {
  private readonly context: Context;
  private readonly images: ImageCache;
  private readonly lettering: Lettering;
  private screen: Placement = { x: 0, y: 0, scale: 1 };
  private language = 'en';
  private drawEffects: () => void = () => {};
  private nextLine = TEXT_MARGIN;
  private opacity = 1;
  /** The context's fill colour. Setting one is slow, even to the same one. */
  private fill = '';

  // Where the camera puts the game's origin, and how large.
  private originX = 0;
  private originY = 0;
  private scale = 1;

  constructor(context: Context, images: ImageCache) {
    this.context = context;
    this.images = images;
    this.lettering = new Lettering(context, images);
  }

  /** Starts a frame on a blank screen. */
  begin(screen: Placement, language: string, drawEffects: () => void): void {
    this.screen = screen;
    this.language = language;
    this.drawEffects = drawEffects;
    this.nextLine = TEXT_MARGIN;
    this.fill = '';
    this.lettering.reset();
    this.context.resetTransform();
    this.context.lineJoin = 'round';
    this.context.lineCap = 'square';
    // Shrinking without smoothing would drop whole rows of a sprite.
    this.context.imageSmoothingEnabled = screen.scale < 1;
    this.camera();
    this.alpha();
    this.clear();
  }

  clear(color: string = BACKGROUND): void {
    const { context } = this;
    this.fillWith(color);
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  }

  rect(x: number, y: number, width: number, height: number, color: string, outline?: number): void {
    if (!(width > 0 && height > 0)) return;
    const { context } = this;
    const left = this.snapX(x);
    const top = this.snapY(y);
    const across = this.snapX(x + width) - left || 1;
    const down = this.snapY(y + height) - top || 1;
    const edge = outline ? this.thickness(outline) : Number.POSITIVE_INFINITY;
    this.fillWith(color);
    if (edge * 2 >= Math.min(across, down)) {
      context.fillRect(left, top, across, down);
      return;
    }
    context.fillRect(left, top, across, edge);
    context.fillRect(left, top + down - edge, across, edge);
    context.fillRect(left, top + edge, edge, down - edge * 2);
    context.fillRect(left + across - edge, top + edge, edge, down - edge * 2);
  }

  line(x1: number, y1: number, x2: number, y2: number, color: string, width: number = 1): void {
    const { context } = this;
    // A line of odd width is crisp only along the middle of a pixel.
    const middle = (this.thickness(width) % 2) / 2;
    context.beginPath();
    context.moveTo(this.snapX(x1) + middle, this.snapY(y1) + middle);
    context.lineTo(this.snapX(x2) + middle, this.snapY(y2) + middle);
    this.stroke(color, width);
  }

  circle(x: number, y: number, radius: number, color: string, outline?: number): void {
    if (!(radius > 0)) return;
    this.context.beginPath();
    this.context.arc(this.snapX(x), this.snapY(y), radius * this.scale, 0, Math.PI * 2);
    this.finishShape(color, outline);
  }

  polygon(points: readonly number[], color: string, outline?: number): void {
    const { context } = this;
    context.beginPath();
    for (let at = 0; at + 1 < points.length; at += 2) {
      context.lineTo(this.snapX(points[at]), this.snapY(points[at + 1]));
    }
    context.closePath();
    this.finishShape(color, outline);
  }

  /** Text that must stay `inside` is moved sideways, rather than cut off at an edge. */
  text(
    text: Text | number,
    x: number = TEXT_MARGIN,
    y?: number,
    style: TextStyle & { inside?: boolean } = {},
  ): void {
    const { color = '#fff', size = TEXT_SIZE, align = 'left', maxWidth = Number.POSITIVE_INFINITY } = style;
    const words = typeof text === 'object' ? translate(text, this.language) : String(text);
    const lines = style.wrap ? wrapLines(words, Math.floor(maxWidth / size)) : words.split('\n');
    let top = y ?? this.nextLine;
    this.fillWith(color);
    for (const line of lines) {
      const cells = cellsOf(line);
      // Lines that follow each other leave no room to grow.
      const fitted = lines.length > 1 ? Math.min(size, maxWidth / cells) : fittedSize(line, size, maxWidth);
      // Whole pixels a character, rounded down so that text never outgrows the room that its game gave it.
      const pixels = Math.max(1, Math.floor(fitted * this.scale + 0.01));
      const before = { left: 0, center: 0.5, right: 1 }[align] * cells * pixels;
      let left = this.snapX(x) - Math.round(before);
      if (style.inside) left = Math.max(0, Math.min(left, this.context.canvas.width - cells * pixels));
      this.lettering.write(line, left, this.snapY(top + (size - fitted) / 2), pixels, color);
      top += size * LINE_SPACING;
    }
    if (y === undefined) this.nextLine = top;
  }

  sprite(sprite: Sprite, x: number, y: number, style: SpriteStyle = {}): void {
    const { context } = this;
    const { scale = 1, flipX, flipY, angle, centered } = style;
    const canvas = this.images.sprite(sprite, style.tint);
    const width = canvas.width * scale;
    const height = canvas.height * scale;
    const cornerX = centered ? x - width / 2 : x;
    const cornerY = centered ? y - height / 2 : y;
    const left = this.snapX(cornerX);
    const top = this.snapY(cornerY);
    const across = this.snapX(cornerX + width) - left;
    const down = this.snapY(cornerY + height) - top;
    if (!flipX && !flipY && !angle) {
      // A sprite that is scaled or zoomed may be changing its size, and is not worth keeping.
      const small =
        this.scale < 1 && this.scale === this.screen.scale && scale === 1 && across > 0 && down > 0;
      context.drawImage(small ? this.images.shrink(canvas, across, down) : canvas, left, top, across, down);
      return;
    }
    context.translate(left + across / 2, top + down / 2);
    if (angle) context.rotate(angle);
    context.scale(flipX ? -1 : 1, flipY ? -1 : 1);
    context.drawImage(canvas, -across / 2, -down / 2, across, down);
    context.resetTransform();
  }

  image(name: string, x: number, y: number, width: number, height: number): void {
    if (!(width > 0 && height > 0)) return;
    // Its size does not depend on its place, so that a moving image is rasterised once.
    const across = this.thickness(width);
    const down = this.thickness(height);
    const image = this.images.image(name, across, down);
    if (image === 'loading') {
      this.rect(x, y, width, height, colorOfName(name));
      return;
    }
    const canvas = image === 'missing' ? this.images.sprite(MISSING_IMAGE) : image;
    this.context.drawImage(canvas, this.snapX(x), this.snapY(y), across, down);
  }

  camera(x: number = 0, y: number = 0, zoom: number = 1): void {
    this.scale = this.screen.scale * zoom;
    // A camera that moves by whole pixels keeps the scenery from shimmering.
    this.originX = Math.round(this.screen.x - x * this.scale);
    this.originY = Math.round(this.screen.y - y * this.scale);
  }

  alpha(alpha: number = 1): void {
    this.opacity = Math.min(1, Math.max(0, alpha));
    this.context.globalAlpha = this.opacity;
  }

  effects(): void {
    const { opacity } = this;
    this.drawEffects();
    this.alpha(opacity);
  }

  private snapX(x: number): number {
    return this.originX + Math.round(x * this.scale);
  }

  private snapY(y: number): number {
    return this.originY + Math.round(y * this.scale);
  }

  private thickness(width: number): number {
    return Math.max(1, Math.round(width * this.scale));
  }

  private fillWith(color: string): void {
    if (color === this.fill) return;
    this.fill = color;
    this.context.fillStyle = color;
  }

  private stroke(color: string, width: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = this.thickness(width);
    this.context.stroke();
  }

  private finishShape(color: string, outline: number | undefined): void {
    if (outline) {
      this.stroke(color, outline);
      return;
    }
    this.fillWith(color);
    this.context.fill();
  }
}

/** A colour of its own for each name, so that images can be told apart while they load. */
function colorOfName(name: string): string {
  let hue = 0;
  for (let at = 0; at < name.length; at++) hue = (hue * 31 + name.charCodeAt(at)) % 360;
  return `hsl(${hue}, 60%, 55%)`;
}

import type { ImageStyle, Renderer, Sprite, SpriteStyle, TextStyle } from '../../engine/drawing.ts';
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
/** Two sums for one edge may differ in their last bit, and must not round apart at half a pixel. */
const NUDGE = 1e-6;
const QUARTER_TURN = Math.PI / 2;
const QUARTER_SINES = [0, 1, 0, -1];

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

  /** Starts a frame, over whatever is on the canvas. */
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
    // Or else a thick outline's square ends would show.
    if (outline) this.context.closePath();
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
    const { scale = 1, centered } = style;
    const canvas = this.images.sprite(sprite, style.tint);
    const width = canvas.width * scale;
    const height = canvas.height * scale;
    if (!width) return;
    // A sprite that is scaled or zoomed may be changing its size, and is not worth keeping.
    const small = this.scale < 1 && this.scale === this.screen.scale && scale === 1;
    const [left, top] = centered ? [x - width / 2, y - height / 2] : [x, y];
    this.stamp(left, top, width, height, style, (across, down) =>
      small ? this.images.shrink(canvas, across, down) : canvas,
    );
  }

  image(name: string, x: number, y: number, width: number, height: number, style: ImageStyle = {}): void {
    if (!(width > 0 && height > 0)) return;
    this.stamp(x, y, width, height, style, (across, down) => {
      const image = this.images.image(name, across, down, style);
      if (image === 'missing') return this.images.sprite(MISSING_IMAGE);
      if (image !== 'loading') return image;
      // A screenful of one sheet's stand-ins would be a flash of colour.
      if (!style.from) this.rect(x, y, width, height, colorOfName(name));
      return undefined;
    });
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

  /**
   * Draws a picture between snapped edges, so that it meets its neighbours however it is flipped or turned by
   * quarters. `pictureAt` is told how many canvas pixels it will cover.
   */
  private stamp(
    x: number,
    y: number,
    width: number,
    height: number,
    { flipX, flipY, angle = 0 }: ImageStyle,
    pictureAt: (across: number, down: number) => HTMLCanvasElement | undefined,
  ): void {
    const { context } = this;
    const turns = Math.round(angle / QUARTER_TURN);
    const square = Math.abs(angle - turns * QUARTER_TURN) < NUDGE;
    const sideways = square && turns % 2 !== 0;
    const inset = sideways ? (width - height) / 2 : 0;
    const left = this.snapX(x + inset);
    const top = this.snapY(y - inset);
    const wide = this.snapX(x + width - inset) - left;
    const high = this.snapY(y + height + inset) - top;
    const across = (sideways ? high : wide) || 1;
    const down = (sideways ? wide : high) || 1;
    const picture = pictureAt(across, down);
    if (!picture) return;
    const xSign = flipX ? -1 : 1;
    const ySign = flipY ? -1 : 1;
    const ready =
      !angle && this.screen.scale >= 1 && this.images.enlarge(picture, across, down, xSign, ySign);
    if (ready || (!flipX && !flipY && !angle)) {
      context.drawImage(ready || picture, left, top, across, down);
      return;
    }
    const sin = square ? QUARTER_SINES[turns & 3] : Math.sin(angle);
    const cos = square ? QUARTER_SINES[(turns + 1) & 3] : Math.cos(angle);
    const [middleX, middleY] = [left + (wide || 1) / 2, top + (high || 1) / 2];
    context.setTransform(cos * xSign, sin * xSign, -sin * ySign, cos * ySign, middleX, middleY);
    context.drawImage(picture, -across / 2, -down / 2, across, down);
    context.resetTransform();
  }

  private snapX(x: number): number {
    return this.originX + Math.round(x * this.scale + NUDGE);
  }

  private snapY(y: number): number {
    return this.originY + Math.round(y * this.scale + NUDGE);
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

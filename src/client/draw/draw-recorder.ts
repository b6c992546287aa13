import type { ImageStyle, Renderer, Sprite, SpriteStyle, TextStyle } from '../../engine/drawing.ts';
import { type Text, translate } from '../../engine/text.ts';

/**
 * A renderer that draws nothing, and notes each call instead. A game's picture often stands still between two frames,
 * and finding that out costs far less than painting it and having the browser composite it again.
 */
export class DrawRecorder implements Renderer {
  private readonly marks: unknown[] = [];
  private count = 0;
  private differs = false;
  private language = 'en';

  /** Whether `render` makes other calls than it did last time. */
  changes(language: string, render: (r: Renderer) => void): boolean {
    const before = this.count;
    this.language = language;
    this.count = 0;
    this.differs = false;
    render(this);
    return this.differs || this.count !== before;
  }

  clear(color?: string): void {
    this.note('clear', color);
  }

  rect(x: number, y: number, width: number, height: number, color: string, outline?: number): void {
    this.note('rect', x, y, width, height, color, outline);
  }

  line(x1: number, y1: number, x2: number, y2: number, color: string, width?: number): void {
    this.note('line', x1, y1, x2, y2, color, width);
  }

  circle(x: number, y: number, radius: number, color: string, outline?: number): void {
    this.note('circle', x, y, radius, color, outline);
  }

  polygon(points: readonly number[], color: string, outline?: number): void {
    this.note('polygon', color, outline);
    for (const point of points) this.note(point);
  }

  text(text: Text | number, x?: number, y?: number, style: TextStyle = {}): void {
    const words = typeof text === 'object' ? translate(text, this.language) : text;
    this.note('text', words, x, y, style.color, style.size, style.align, style.maxWidth, style.wrap);
  }

  sprite(sprite: Sprite, x: number, y: number, style: SpriteStyle = {}): void {
    this.note('sprite', sprite, x, y, style.scale, style.flipX, style.flipY);
    this.note(style.angle, style.tint, style.centered);
  }

  image(name: string, x: number, y: number, width: number, height: number, style: ImageStyle = {}): void {
    this.note('image', name, x, y, width, height, style.flipX, style.flipY, style.angle, style.tint);
    if (style.from) this.note(...style.from);
  }

  camera(x?: number, y?: number, zoom?: number): void {
    this.note('camera', x, y, zoom);
  }

  alpha(alpha?: number): void {
    this.note('alpha', alpha);
  }

  effects(): void {
    this.note('effects');
  }

  private note(...values: unknown[]): void {
    for (const value of values) {
      if (this.marks[this.count] !== value) {
        this.marks[this.count] = value;
        this.differs = true;
      }
      this.count++;
    }
  }
}

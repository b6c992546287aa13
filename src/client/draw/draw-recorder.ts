import type { ImageStyle, Renderer, Sprite, SpriteStyle, TextStyle } from '../../engine/drawing.ts';
import { type Text, translate } from '../../engine/text.ts';

/**
 * What a call does. One that `paints` can be left out where its pixels are there already, and one that `sets` up later
 * calls cannot. One that is `live` has to be made on every frame, even with the same arguments.
 */
type Role = 'paints' | 'sets' | 'live';

interface Call {
  readonly role: Role;
  /** Its name and arguments, flat, to compare. */
  readonly values: readonly unknown[];
  readonly make: (r: Renderer) => void;
  /** The frame since which it has been the same. */
  readonly since: number;
}

/**
 * A renderer that draws nothing, and notes each call to be made later. Much of a game's picture stands still between two
 * frames, and finding that out costs far less than painting it. A game may reuse a style or a list, so those are copied.
 */
export class DrawRecorder implements Renderer {
  /** How many frames have been recorded. */
  frame = 0;
  private readonly calls: Call[] = [];
  private count = 0;
  private differs = false;
  private language = 'en';

  /** Records a frame. Says whether `render` made other calls than it did last time. */
  record(language: string, render: (r: Renderer) => void): boolean {
    const before = this.calls.length;
    this.frame++;
    this.language = language;
    this.count = 0;
    this.differs = false;
    render(this);
    this.calls.length = this.count;
    return this.differs || this.count !== before;
  }

  /** Makes every call of the next frame count as changed. */
  forget(): void {
    this.calls.length = 0;
  }

  /** How many of the first calls paint what they did in an earlier frame, and in every one since. */
  steadySince(frame: number): number {
    const first = this.calls.findIndex(({ role, since }) => role === 'live' || since > frame);
    return first === -1 ? this.count : first;
  }

  /** Makes the calls from `start` up to `end`. */
  play(r: Renderer, start: number = 0, end: number = this.count): void {
    for (let at = start; at < end; at++) this.calls[at].make(r);
  }

  /** Leaves `r` as the calls up to `end` would, but paints nothing. */
  skip(r: Renderer, end: number): void {
    for (let at = 0; at < end; at++) if (this.calls[at].role === 'sets') this.calls[at].make(r);
  }

  clear(color?: string): void {
    this.note('paints', ['clear', color], (r) => r.clear(color));
  }

  rect(x: number, y: number, width: number, height: number, color: string, outline?: number): void {
    const values = ['rect', x, y, width, height, color, outline];
    this.note('paints', values, (r) => r.rect(x, y, width, height, color, outline));
  }

  line(x1: number, y1: number, x2: number, y2: number, color: string, width?: number): void {
    this.note('paints', ['line', x1, y1, x2, y2, color, width], (r) => r.line(x1, y1, x2, y2, color, width));
  }

  circle(x: number, y: number, radius: number, color: string, outline?: number): void {
    const values = ['circle', x, y, radius, color, outline];
    this.note('paints', values, (r) => r.circle(x, y, radius, color, outline));
  }

  polygon(points: readonly number[], color: string, outline?: number): void {
    const copy = [...points];
    this.note('paints', ['polygon', color, outline, ...copy], (r) => r.polygon(copy, color, outline));
  }

  text(text: Text | number, x?: number, y?: number, style: TextStyle = {}): void {
    const words = typeof text === 'object' ? translate(text, this.language) : text;
    const { color, size, align, maxWidth, wrap } = style;
    const values = ['text', words, x, y, color, size, align, maxWidth, wrap];
    // Text with no position moves the next free line.
    const role = y === undefined ? 'live' : 'paints';
    this.note(role, values, (r) => r.text(words, x, y, { color, size, align, maxWidth, wrap }));
  }

  sprite(sprite: Sprite, x: number, y: number, style: SpriteStyle = {}): void {
    const { scale, flipX, flipY, angle, tint, centered } = style;
    const values = ['sprite', sprite, x, y, scale, flipX, flipY, angle, tint, centered];
    this.note('paints', values, (r) =>
      r.sprite(sprite, x, y, { scale, flipX, flipY, angle, tint, centered }),
    );
  }

  image(name: string, x: number, y: number, width: number, height: number, style: ImageStyle = {}): void {
    const { flipX, flipY, angle, tint } = style;
    const from = style.from?.slice();
    const values = ['image', name, x, y, width, height, flipX, flipY, angle, tint, ...(from ?? [])];
    this.note('paints', values, (r) =>
      r.image(name, x, y, width, height, { from, flipX, flipY, angle, tint }),
    );
  }

  camera(x?: number, y?: number, zoom?: number): void {
    this.note('sets', ['camera', x, y, zoom], (r) => r.camera(x, y, zoom));
  }

  alpha(alpha?: number): void {
    this.note('sets', ['alpha', alpha], (r) => r.alpha(alpha));
  }

  effects(): void {
    this.note('live', ['effects'], (r) => r.effects());
  }

  private note(role: Role, values: readonly unknown[], make: Call['make']): void {
    const at = this.count++;
    if (at < this.calls.length && areSame(this.calls[at].values, values)) return;
    this.calls[at] = { role, values, make, since: this.frame };
    this.differs = true;
  }
}

function areSame(old: readonly unknown[], values: readonly unknown[]): boolean {
  return old.length === values.length && old.every((value, at) => value === values[at]);
}

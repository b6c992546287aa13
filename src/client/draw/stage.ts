import type { Effect, View } from '../../engine/drawing.ts';
import { LateFrames } from './late-frames.ts';
import { type Drawable, type Looks, Painter, type PainterOptions, screenSize } from './painter.ts';
import { BROWSER_SURFACE, type Context } from './surface.ts';
import { Viewport } from './viewport.ts';

const UPRIGHT_PHONE = '(orientation: portrait) and (max-width: 700px)';
/** A whole number of device pixels to each logical one looks best, so it is worth this share of the size. */
const WORTH_FOR_WHOLE_PIXELS = 0.06;
/** With fewer canvas pixels to each logical one, small and Japanese text cannot be read. */
const LEAST_COARSE_SCALE = 2;

export interface StageOptions extends PainterOptions {
  /** Whether to use the game's `portraitSize`. Default: on an upright phone. */
  readonly portrait?: boolean;
  /** For a stage that is drawn on every frame: it takes fewer pixels on a dense screen that cannot keep up. */
  readonly mayCoarsen?: boolean;
}

/**
 * A game's picture on a page. The canvas is centred in its parent element and made as large as fits there,
 * so the parent must have a size of its own.
 */
export class Stage {
  private readonly canvas: HTMLCanvasElement;
  private readonly Game: Looks;
  private readonly options: StageOptions;
  private readonly painter: Painter;
  private readonly viewport = new Viewport();
  private readonly lateFrames = new LateFrames();
  private readonly upright = matchMedia(UPRIGHT_PHONE);
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly observer: ResizeObserver;
  private readonly listening = new AbortController();
  /** The parent's size, in CSS pixels. */
  private room = { width: 0, height: 0 };
  private pixelRatio = 0;
  private portrait = false;
  private isCoarse = false;
  /** Canvas pixels to a logical one. */
  private scale = 0;
  private lastFrame: { game: Drawable; now: number; view: Partial<View> } | undefined;

  constructor(canvas: HTMLCanvasElement, Game: Looks, options: StageOptions = {}) {
    const parent = canvas.parentElement;
    if (!parent) throw new TypeError('A stage needs a canvas that is inside an element.');
    this.canvas = canvas;
    this.Game = Game;
    this.options = options;
    const context = canvas.getContext('2d', { alpha: false }) as Context;
    this.painter = new Painter(context, BROWSER_SURFACE, Game, options);

    // Out of the flow, the canvas cannot prop open the box that it is measured against.
    if (getComputedStyle(parent).position === 'static') parent.style.position = 'relative';
    Object.assign(canvas.style, {
      position: 'absolute',
      inset: '0',
      margin: 'auto',
      width: '0',
      height: '0',
    });
    canvas.style.imageRendering = 'pixelated';
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      this.room = contentRect;
      this.refit();
    });
    this.observer.observe(parent);

    const { signal } = this.listening;
    this.upright.addEventListener('change', () => this.refit(), { signal });
    document.fonts.addEventListener('loadingdone', () => this.repaint(), { signal });
    canvas.addEventListener('contextrestored', () => this.restore(), { signal });
    this.painter.images.onLoad = () => this.repaint();
    // Or else a level's tiles would be missing from its first frames.
    if (!options.mini) void this.painter.images.load(Object.keys(Game.assets?.images ?? {}));
  }

  /** Call it before a new run's first frame, so that an error in drawing that run is reported too. */
  begin(): void {
    this.lastFrame = undefined;
    this.painter.hasFailed = false;
  }

  /** Starts a tick's effects. */
  addEffects(effects: readonly Effect[]): void {
    this.painter.effects.add(effects);
  }

  /** Draws a frame. The stage knows `portrait` and `reducedMotion` itself, and draws again if it is resized. */
  draw(game: Drawable, now: number, view: Partial<View> = {}): void {
    this.lastFrame = { game, now, view };
    if (this.options.mayCoarsen) this.lateFrames.count(now);
    // Moving a window to another monitor changes the ratio, and resizes nothing.
    if (this.pixelRatio !== devicePixelRatio || this.isCoarse !== this.lateFrames.areChronic) this.refit();
    this.update();
  }

  /** The logical pixel under a point of the page, which may lie outside the game. */
  toGame(clientX: number, clientY: number): [number, number] {
    const [x, y] = this.viewport.toScreen(...this.shareAt(clientX, clientY));
    const [width, height] = this.size();
    return [x * width, y * height];
  }

  /** Drags a zoomed picture by CSS pixels. */
  pan(dx: number, dy: number): void {
    this.viewport.pan(dx / (this.canvas.clientWidth || 1), dy / (this.canvas.clientHeight || 1));
  }

  /** Magnifies the picture about a point of the page. */
  zoom(factor: number, clientX: number, clientY: number): void {
    this.viewport.magnify(factor, ...this.shareAt(clientX, clientY));
  }

  destroy(): void {
    this.observer.disconnect();
    this.listening.abort();
    this.lastFrame = undefined;
  }

  private size(): readonly number[] {
    return screenSize(this.Game, { mini: this.options.mini, portrait: this.portrait });
  }

  private shareAt(clientX: number, clientY: number): [number, number] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [(clientX - left) / (width || 1), (clientY - top) / (height || 1)];
  }

  private refit(): void {
    this.fit();
    this.repaint();
  }

  private fit(): void {
    const { canvas, room } = this;
    const { mini, portrait = this.upright.matches } = this.options;
    this.pixelRatio = devicePixelRatio;
    this.isCoarse = this.lateFrames.areChronic;
    this.portrait = portrait && this.Game.portraitSize !== undefined && !mini;
    const [width, height] = this.size();
    const largest = Math.min(room.width / width, room.height / height) * this.pixelRatio;
    const whole = Math.floor(largest);
    const sharp = !mini && whole >= largest * (1 - WORTH_FOR_WHOLE_PIXELS) ? whole : largest;
    // A whole scale keeps sprites crisp, and no canvas pixel is larger than a CSS pixel.
    const coarse = Math.max(LEAST_COARSE_SCALE, Math.ceil(sharp / this.pixelRatio));
    this.scale = this.isCoarse ? Math.min(coarse, sharp) : sharp;
    canvas.width = Math.round(width * this.scale);
    canvas.height = Math.round(height * this.scale);
    canvas.style.width = `${Math.round(width * sharp) / this.pixelRatio}px`;
    canvas.style.height = `${Math.round(height * sharp) / this.pixelRatio}px`;
  }

  /** A reset of the graphics card wipes every canvas, and so the kept sprites too. */
  private restore(): void {
    this.painter.images.forget();
    this.repaint();
  }

  private repaint(): void {
    this.painter.invalidate();
    this.update();
  }

  private update(): void {
    if (!this.lastFrame || this.scale === 0) return;
    const { game, now, view } = this.lastFrame;
    const { left, top, zoom } = this.viewport;
    const { width, height } = this.canvas;
    const placement = { x: -left * width * zoom, y: -top * height * zoom, scale: this.scale * zoom };
    const reducedMotion = view.reducedMotion ?? this.reducedMotion.matches;
    this.painter.update(game, now, placement, { ...view, reducedMotion, portrait: this.portrait });
  }
}

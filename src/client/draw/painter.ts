import type { View } from '../../engine/drawing.ts';
import { type ArcadeGame, type ArcadeGameClass, sizeOf } from '../../kinds/arcade/contract.ts';
import { buttonsOf } from '../input/buttons.ts';
import { sourceName } from '../input/names.ts';
import { DrawRecorder } from './draw-recorder.ts';
import { VisualEffects } from './effects.ts';
import { ImageCache } from './image-cache.ts';
import { CanvasRenderer, type Placement } from './renderer.ts';
import type { Context, Surface } from './surface.ts';

const PLAIN_VIEW = {
  language: 'en',
  blend: 0,
  portrait: false,
  reducedMotion: false,
  targetName: '',
};

/** The part of a game's class that drawing it needs. */
export type Looks = Pick<
  ArcadeGameClass,
  'id' | 'size' | 'portraitSize' | 'miniSize' | 'assets' | 'controls'
>;

/** The part of a running game that drawing it needs. */
export type Drawable = Pick<ArcadeGame, 'render' | 'renderMini'>;

export interface PainterOptions {
  /** Draws the game as an opponent sees it. */
  readonly mini?: boolean;
  /** An address to try for an image before the game's own. */
  imageUrl?(name: string): string | undefined;
  /** Told of the first error that `render` throws. Default: the console. */
  onError?(error: unknown): void;
}

/** Paints a game's frames, with its effects, on one canvas. It needs no page, so video is made with it too. */
export class Painter {
  readonly images: ImageCache;
  readonly effects: VisualEffects;

  private readonly Game: Looks;
  private readonly options: PainterOptions;
  private readonly renderer: CanvasRenderer;
  private readonly recorder = new DrawRecorder();
  private hasFailed = false;

  constructor(context: Context, surface: Surface, Game: Looks, options: PainterOptions = {}) {
    this.Game = Game;
    this.options = options;
    this.images = new ImageCache(surface, (name) => [options.imageUrl?.(name), Game.assets?.images?.[name]]);
    this.renderer = new CanvasRenderer(context, this.images);
    const [width, height] = screenSize(Game, options);
    this.effects = new VisualEffects(width * height);
  }

  /** `now` is in milliseconds, on any clock. */
  paint(game: Drawable, now: number, placement: Placement, partView: Partial<View> = {}): void {
    const { renderer, effects } = this;
    const view = this.viewFrom(partView);
    const renderMini = this.options.mini ? game.renderMini : undefined;
    effects.advance(now, view.reducedMotion);
    const shake = effects.shake();
    const { x, y, scale } = placement;
    // Effects are placed on the full screen, which a game's own small picture does not show.
    let effectsDone = renderMini !== undefined;
    renderer.begin({ x: x + shake.x * scale, y: y + shake.y * scale, scale }, view.language, () => {
      if (!effectsDone) effects.draw(renderer);
      effectsDone = true;
    });
    try {
      (renderMini ?? game.render).call(game, renderer, view);
      renderer.camera();
      renderer.effects();
    } catch (error) {
      renderer.begin(placement, view.language, () => {});
      this.report(error);
    }
  }

  /** Whether the picture would differ from the last one that was asked about, and so needs painting. */
  isStale(game: Drawable, placement: Placement, partView: Partial<View> = {}): boolean {
    const view = this.viewFrom(partView);
    const render = (this.options.mini ? game.renderMini : undefined) ?? game.render;
    const changed = this.recorder.changes(view.language, (r) => {
      r.camera(placement.x, placement.y, placement.scale);
      try {
        render.call(game, r, view);
      } catch {
        // Painting it reports the error, and leaves a blank.
        r.clear('');
      }
    });
    return changed || this.effects.active;
  }

  private viewFrom(partView: Partial<View>): View {
    const keyName = (bit: number): string => this.defaultKeyName(bit, view.language);
    const view: View = { ...PLAIN_VIEW, keyName, ...partView };
    return view;
  }

  /** For a frame that nobody is playing, such as a replay's. */
  private defaultKeyName(bit: number, language: string): string {
    const key = buttonsOf(this.Game.controls).find((button) => button.bit === bit)?.keys[0];
    return key ? sourceName(key, new Map(), language) : '';
  }

  private report(error: unknown): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    if (this.options.onError) this.options.onError(error);
    else console.error(`The game "${this.Game.id}" could not be drawn.`, error);
  }
}

/** The width and height that a game draws at, in logical pixels. */
export function screenSize(Game: Looks, how: { mini?: boolean; portrait?: boolean }): readonly number[] {
  if (how.mini) return Game.miniSize ?? sizeOf(Game);
  return (how.portrait ? Game.portraitSize : undefined) ?? sizeOf(Game);
}

import type { Renderer, View } from '../../engine/drawing.ts';
import { type ArcadeGame, type ArcadeGameClass, sizeOf } from '../../kinds/arcade/contract.ts';
import { buttonsOf } from '../input/buttons.ts';
import { sourceName } from '../input/names.ts';
import { Backdrop, type BackdropTerms } from './backdrop.ts';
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
  /** When what is drawn first is kept as a backdrop. */
  readonly backdrop?: BackdropTerms;
  /** Told of the first error that `render` throws. Default: the console. */
  onError?(error: unknown): void;
}

/** Paints a game's frames, with its effects, on one canvas. It needs no page, so video is made with it too. */
export class Painter {
  readonly images: ImageCache;
  readonly effects: VisualEffects;
  /** An error has been reported, so later ones are not. */
  hasFailed = false;

  private readonly Game: Looks;
  private readonly options: PainterOptions;
  private readonly renderer: CanvasRenderer;
  private readonly recorder = new DrawRecorder();
  private readonly backdrop: Backdrop;
  /** Where `update` last painted. */
  private last: Placement | undefined;

  constructor(context: Context, surface: Surface, Game: Looks, options: PainterOptions = {}) {
    this.Game = Game;
    this.options = options;
    this.images = new ImageCache(surface, (name) => [options.imageUrl?.(name), Game.assets?.images?.[name]]);
    this.renderer = new CanvasRenderer(context, this.images);
    this.backdrop = new Backdrop(context, surface, options.backdrop);
    const [width, height] = screenSize(Game, options);
    this.effects = new VisualEffects(width * height);
  }

  /** Paints a frame afresh. `now` is in milliseconds, on any clock. */
  paint(game: Drawable, now: number, placement: Placement, partView: Partial<View> = {}): void {
    const view = this.viewFrom(partView);
    this.dropUnseenEffects(game);
    this.paintWith(now, placement, view, () => {
      this.renderer.clear();
      this.render(game, this.renderer, view);
    });
  }

  /** Paints a frame on a canvas that nothing else paints on, unless it is the same as the last. Says whether it did. */
  update(game: Drawable, now: number, placement: Placement, partView: Partial<View> = {}): boolean {
    const { recorder, last } = this;
    const view = this.viewFrom(partView);
    const moved = placement.x !== last?.x || placement.y !== last.y || placement.scale !== last.scale;
    this.last = placement;
    if (moved) recorder.forget();
    this.dropUnseenEffects(game);
    try {
      const changed = recorder.record(view.language, (r) => this.render(game, r, view));
      if (!changed && !moved && !this.effects.active) return false;
    } catch (error) {
      this.fail(error, placement);
      return true;
    }
    this.paintWith(now, placement, view, (shake) => this.backdrop.paint(recorder, this.renderer, shake));
    return true;
  }

  /** Makes the next `update` paint everything, as it must once the canvas is wiped or a font or an image has come. */
  invalidate(): void {
    this.last = undefined;
  }

  private render(game: Drawable, r: Renderer, view: View): void {
    ((this.options.mini ? game.renderMini : undefined) ?? game.render).call(game, r, view);
  }

  /** Effects are placed on the full screen, which a game's own small picture does not show. */
  private dropUnseenEffects(game: Drawable): void {
    if (this.options.mini && game.renderMini) this.effects.dropPlaced();
  }

  /** Puts the effects around what `draw` paints. It is told how far the screen is shaken, in canvas pixels. */
  private paintWith(
    now: number,
    placement: Placement,
    view: View,
    draw: (shake: { x: number; y: number }) => void,
  ): void {
    const { renderer, effects } = this;
    const { x, y, scale } = placement;
    effects.advance(now, view.reducedMotion);
    const shake = effects.shake(scale);
    let effectsDone = false;
    renderer.begin({ x: x + shake.x, y: y + shake.y, scale }, view.language, () => {
      if (!effectsDone) effects.draw(renderer);
      effectsDone = true;
    });
    try {
      draw(shake);
      renderer.camera();
      renderer.effects();
    } catch (error) {
      this.fail(error, placement);
    }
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

  /** Leaves a blank, and reports the first error. */
  private fail(error: unknown, placement: Placement): void {
    this.invalidate();
    this.renderer.begin(placement, 'en', () => {});
    this.renderer.clear();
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

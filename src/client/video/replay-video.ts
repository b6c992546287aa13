// A replay as the frames of a video. It needs no page: the viewer's clips and `coinop video` are both made here.
import { type ArcadeGameClass, type Flash, sizeOf, tickRateOf } from '../../kinds/arcade/contract.ts';
import type { Playback } from '../../kinds/arcade/playback.ts';
import type { Runner } from '../../kinds/arcade/runner.ts';
import { MAX_HEARD_SPEED } from '../audio/settings.ts';
import { ImageCache } from '../draw/image-cache.ts';
import { Painter, type PainterOptions, screenSize } from '../draw/painter.ts';
import { CanvasRenderer } from '../draw/renderer.ts';
import type { Context, Surface } from '../draw/surface.ts';
import type { FrameSource } from './gif.ts';
import { layOut, TAG_HEIGHT, type VideoTile } from './layout.ts';
import type { Cue } from './soundtrack.ts';

/** A video that reaches the replay's end stays on it this long, so that the result can be read. */
const HOLD_SECONDS = 1.5;
const FLASH_MS = 1400;
const FLASHES_A_BOARD = 3;
const COLORS = { hall: '#0c0a1d', edge: '#37306a', name: '#f2efff', winner: '#ffd23f', shade: '#07060f' };

export interface VideoOptions extends Pick<PainterOptions, 'imageUrl'> {
  /** The seat that is shown large. */
  readonly seat: number;
  /** In ticks. */
  readonly from: number;
  readonly to: number;
  readonly fps: number;
  /** Seconds of play to each of video. */
  readonly speed: number;
  /** Pixels to each logical one. */
  readonly scale: number;
  readonly language: string;
}

interface Board {
  readonly place: VideoTile;
  readonly context: Context;
  readonly painter: Painter;
  readonly scale: number;
  /** The words of the latest letters, each with the time at which it comes down. */
  flashes: readonly (Flash & { until: number })[];
}

/** The whole scale that brings a game's screen nearest to a height in pixels. */
export function scaleFor(Game: ArcadeGameClass, height: number): number {
  return Math.max(1, Math.round(height / sizeOf(Game)[1]));
}

export class ReplayVideo implements FrameSource {
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  readonly frameCount: number;

  private readonly playback: Playback;
  private readonly options: VideoOptions;
  private readonly tickRate: number;
  private readonly context: Context;
  private readonly captions: CanvasRenderer;
  private readonly boards = new Map<number, Board>();

  /** Resolves when the game's images are ready. The video moves the playback, so give it one of its own. */
  static async open(
    Game: ArcadeGameClass,
    playback: Playback,
    surface: Surface,
    options: VideoOptions,
  ): Promise<ReplayVideo> {
    const video = new ReplayVideo(Game, playback, surface, options);
    const images = Object.keys(Game.assets?.images ?? {});
    await Promise.all([...video.boards.values()].map(({ painter }) => painter.images.load(images)));
    return video;
  }

  private constructor(Game: ArcadeGameClass, playback: Playback, surface: Surface, options: VideoOptions) {
    const { seat, from, to, fps, speed, scale, imageUrl } = options;
    const layout = layOut(Game, playback.seats.length, seat);
    this.playback = playback;
    this.options = options;
    this.tickRate = tickRateOf(Game);
    this.width = Math.round(layout.width * scale);
    this.height = Math.round(layout.height * scale);
    this.fps = fps;
    const seconds = (to - from) / this.tickRate / speed + (to === playback.length ? HOLD_SECONDS : 0);
    this.frameCount = Math.max(1, Math.round(seconds * fps));
    this.context = surface.createContext(this.width, this.height);
    this.captions = new CanvasRenderer(this.context, new ImageCache(surface, () => []));
    for (const place of layout.places) {
      const { mini } = place;
      const width = Math.round(place.width * scale);
      const context = surface.createContext(width, Math.round(place.height * scale));
      const painter = new Painter(context, surface, Game, { mini, imageUrl });
      const [screenWidth] = screenSize(Game, { mini });
      this.boards.set(place.seat, { place, context, painter, scale: width / screenWidth, flashes: [] });
    }
  }

  *frames(): Generator<Uint8ClampedArray> {
    const { playback, fps } = this;
    const { from, to, speed } = this.options;
    playback.seek(from);
    for (let frame = 0; frame < this.frameCount; frame++) {
      const position = from + (frame * speed * this.tickRate) / fps;
      const now = (frame * 1000) / fps;
      while (playback.tick < Math.min(to, Math.floor(position))) {
        playback.step((seat, runner) => this.present(seat, runner, now));
      }
      this.draw(now, position % 1);
      yield this.context.getImageData(0, 0, this.width, this.height).data;
    }
  }

  /** What the followed seat hears, tick by tick. */
  cues(): Cue[] {
    const { playback } = this;
    const { seat: followed, from, to, speed } = this.options;
    const cues: Cue[] = [];
    playback.seek(from);
    while (playback.tick < to) {
      const at = (playback.tick + 1 - from) / this.tickRate / speed;
      playback.step((seat, { events, game }) => {
        if (seat === followed)
          cues.push({ at, events: speed > MAX_HEARD_SPEED ? [] : [...events], level: game.level });
      });
    }
    return cues;
  }

  private present(seat: number, { effects, flashes }: Runner, now: number): void {
    const board = this.boards.get(seat) as Board;
    const fresh = flashes.map((flash) => ({ ...flash, until: now + FLASH_MS }));
    board.painter.effects.add(effects);
    board.flashes = [...board.flashes, ...fresh].slice(-FLASHES_A_BOARD);
  }

  private draw(now: number, blend: number): void {
    const { playback, captions } = this;
    const { language, scale } = this.options;
    captions.begin({ x: 0, y: 0, scale }, language, () => {});
    captions.clear(COLORS.hall);
    for (const [seat, board] of this.boards) {
      const { runner } = playback.seats[seat];
      const inMatch = this.boards.size > 1;
      board.painter.paint(
        runner.game,
        now,
        { x: 0, y: 0, scale: board.scale },
        {
          language,
          blend: playback.hasEnded(seat) ? 1 : blend,
          targetName: inMatch ? playback.targetName(seat) : '',
        },
      );
      const { x, y } = board.place;
      this.context.drawImage(board.context.canvas, Math.round(x * scale), Math.round(y * scale));
      if (inMatch) this.caption(board, now);
    }
  }

  private caption(board: Board, now: number): void {
    const { seat, x, y, width, height, mini } = board.place;
    const { playback, captions: r } = this;
    const { name, place } = playback.replay.seats[seat];
    const placed = playback.hasEnded(seat) && place !== undefined;
    const color = placed && place === 1 ? COLORS.winner : COLORS.name;
    const centred = { align: 'center', maxWidth: width - 2 } as const;
    const middle = x + width / 2;
    r.rect(x - 1, y - 1, width + 2, height + 2, COLORS.edge, 1);
    r.text(name, x, y - TAG_HEIGHT + 2, { color, maxWidth: width });
    const shade = (top: number, depth: number): void => {
      r.alpha(0.7);
      r.rect(x, top, width, depth, COLORS.shade);
      r.alpha();
    };
    for (const [line, flash] of board.flashes.filter(({ until }) => now < until).entries()) {
      const top = y + height / 6 + line * TAG_HEIGHT;
      if (top + TAG_HEIGHT > y + height) break;
      shade(top, TAG_HEIGHT);
      r.text(flash.text, middle, top + 2, { ...centred, color: flash.color });
    }
    if (!placed) return;
    const size = mini ? 12 : 24;
    if (mini) shade(y, height);
    else shade(y + height / 2 - size, 2 * size);
    r.text(`#${place}`, middle, y + (height - size) / 2, { ...centred, color, size });
  }
}

import type { View } from '../../engine/drawing.ts';
import type { ArcadeGame } from '../../kinds/arcade/contract.ts';
import { type Looks, Painter, type PainterOptions, screenSize } from './painter.ts';
import { BROWSER_SURFACE, type Context } from './surface.ts';

/** A board of this width, in CSS pixels, has room for words beside an icon. */
const ROOM_FOR_WORDS = 64;
const BAND = '#07060fd9';

/** Where the boards lie, in CSS pixels. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Of one board. */
  readonly width: number;
  readonly height: number;
  /** From one board's corner to the next's. */
  readonly across: number;
  readonly down: number;
}

/** What has just hit a board. */
export interface Badge {
  readonly words: string;
  readonly color: string;
  /** The name of one of the game's images. */
  readonly icon?: string;
}

/**
 * Many small boards on one canvas. A browser composites each canvas as a layer of its own, and on every frame
 * a hundred of those cost it more than all the drawing does. Effects are left out: they are too small to see.
 */
export class BoardGrid {
  private readonly context: Context;
  private readonly painter: Painter;
  private readonly logicalWidth: number;
  private readonly grid: Grid;
  private pixelRatio = 0;

  constructor(canvas: HTMLCanvasElement, Game: Looks, grid: Grid, options: PainterOptions = {}) {
    this.context = canvas.getContext('2d') as Context;
    this.painter = new Painter(this.context, BROWSER_SURFACE, Game, { ...options, mini: true });
    this.logicalWidth = screenSize(Game, { mini: true })[0];
    this.grid = grid;
    // Not a listener, since a canvas outlasts its grids.
    canvas.oncontextrestored = () => this.painter.images.forget();
    this.fit();
  }

  /** Draws one board, counted along the rows, and leaves the others as they are. */
  draw(index: number, game: ArcadeGame, now: number, view: Partial<View>, badge?: Badge): void {
    if (this.pixelRatio !== devicePixelRatio) this.fit();
    const { context, grid, pixelRatio } = this;
    const x = Math.round((index % grid.columns) * grid.across * pixelRatio);
    const y = Math.round(Math.floor(index / grid.columns) * grid.down * pixelRatio);
    const width = Math.round(grid.width * pixelRatio);
    const height = Math.round(grid.height * pixelRatio);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    this.painter.paint(game, now, { x, y, scale: width / this.logicalWidth }, view);
    if (badge) this.stamp(badge, x, y + Math.round(height / 7), width);
    context.restore();
  }

  private stamp({ words, color, icon }: Badge, x: number, y: number, width: number): void {
    const { context, grid, pixelRatio } = this;
    const margin = Math.round(2 * pixelRatio);
    const side = Math.round(Math.min(grid.width * 0.6, 32) * pixelRatio);
    const found = icon ? this.painter.images.image(icon, side, side) : 'missing';
    const image = typeof found === 'string' ? undefined : found;
    const lines = image && grid.width < ROOM_FOR_WORDS ? [] : words.split(' ');
    const size = Math.round(Math.max(9, Math.min(grid.width / 6, 16)) * pixelRatio);
    const wordsTop = y + margin + (image ? side + margin : 0);
    const height = wordsTop - y + lines.length * (size + margin);

    context.globalAlpha = 1;
    context.fillStyle = BAND;
    context.fillRect(x, y, width, height);
    if (image) context.drawImage(image, x + Math.round((width - side) / 2), y + margin);
    context.fillStyle = color;
    context.fillRect(x, y - margin, width, margin);
    context.fillRect(x, y + height, width, margin);
    if (lines.length === 0) return;
    // The pixel font cannot be read when it is this small.
    context.font = `700 ${size}px system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'top';
    lines.forEach((line, at) => {
      context.fillText(line, x + width / 2, wordsTop + at * (size + margin), width - margin);
    });
  }

  private fit(): void {
    const { canvas } = this.context;
    const { columns, rows, width, height, across, down } = this.grid;
    this.pixelRatio = devicePixelRatio;
    canvas.width = Math.round(((columns - 1) * across + width) * this.pixelRatio);
    canvas.height = Math.round(((rows - 1) * down + height) * this.pixelRatio);
    canvas.style.width = `${canvas.width / this.pixelRatio}px`;
    canvas.style.height = `${canvas.height / this.pixelRatio}px`;
  }
}

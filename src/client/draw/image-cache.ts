import type { ImageStyle, Sprite } from '../../engine/drawing.ts';
import type { LoadedImage, Surface } from './surface.ts';

/** How many tints of a sprite, or sizes of an image, are kept. Animating either must not fill the memory. */
const MAX_VARIANTS = 24;
/** How many cells of one sheet are kept. */
const MAX_CELLS = 4096;
/** A picture is kept enlarged once it has been drawn this often at one size, if it has no more pixels than this. */
const DRAWS_BEFORE_KEPT = 8;
const MAX_ENLARGED_PIXELS = 40_000;
const VECTOR_URL = /^data:image\/svg|\.svg(\?|$)/;

interface Source {
  readonly image: LoadedImage;
  readonly isVector: boolean;
}

interface Picture {
  source: Source | 'loading' | 'missing';
  readonly loaded: Promise<void>;
  /** By which part it is, and then by its tint and size. */
  readonly parts: Map<string, Map<string, HTMLCanvasElement>>;
}

/** Sprites and images, each painted once and then reused. */
export class ImageCache {
  /** Called when an image has arrived or failed, so that a still picture can be drawn again. */
  onLoad: (() => void) | undefined;

  private readonly surface: Surface;
  private readonly urlsOf: (name: string) => readonly (string | undefined)[];
  private sprites = new WeakMap<Sprite, Map<string, HTMLCanvasElement>>();
  private readonly shrunken = new WeakMap<HTMLCanvasElement, Map<number, HTMLCanvasElement>>();
  /** By size and flips: the canvas, or how often it has been asked for so far. */
  private readonly enlarged = new WeakMap<HTMLCanvasElement, Map<number, HTMLCanvasElement | number>>();
  private readonly pictures = new Map<string, Picture>();

  /** `urlsOf` lists where an image may be found, best first. */
  constructor(surface: Surface, urlsOf: (name: string) => readonly (string | undefined)[]) {
    this.surface = surface;
    this.urlsOf = urlsOf;
  }

  /** A sprite at one canvas pixel to each of its own. */
  sprite(sprite: Sprite, tint: string = ''): HTMLCanvasElement {
    let tints = this.sprites.get(sprite);
    if (!tints) {
      tints = new Map();
      this.sprites.set(sprite, tints);
    }
    return tints.get(tint) ?? keep(tints, tint, this.paint(sprite, tint));
  }

  /** A sprite's canvas at a smaller size, since smoothing it down anew each frame is slow. */
  shrink(sprite: HTMLCanvasElement, width: number, height: number): HTMLCanvasElement {
    const sizes = this.shrunken.get(sprite) ?? new Map<number, HTMLCanvasElement>();
    this.shrunken.set(sprite, sizes);
    const size = width * 0x10000 + height;
    return sizes.get(size) ?? keep(sizes, size, this.rasterise(sprite, width, height));
  }

  /**
   * A picture at a larger size, and flipped where a sign is -1. With no GPU, copying pixels is several times quicker
   * than stretching them. It is undefined for a size that may only be passing, or that would take too much memory.
   */
  enlarge(
    picture: HTMLCanvasElement,
    width: number,
    height: number,
    xSign: number,
    ySign: number,
  ): HTMLCanvasElement | undefined {
    if (width <= picture.width || width * height > MAX_ENLARGED_PIXELS) return undefined;
    const sizes = this.enlarged.get(picture) ?? new Map<number, HTMLCanvasElement | number>();
    const size = xSign * width * 0x20000 + ySign * height;
    const kept = sizes.get(size) ?? 0;
    if (typeof kept !== 'number') return kept;
    this.enlarged.set(picture, sizes);
    if (kept < DRAWS_BEFORE_KEPT) {
      keep(sizes, size, kept + 1);
      return undefined;
    }
    const context = this.surface.createContext(width, height);
    context.imageSmoothingEnabled = false;
    context.setTransform(xSign, 0, 0, ySign, width / 2, height / 2);
    context.drawImage(picture, -width / 2, -height / 2, width, height);
    sizes.set(size, context.canvas);
    return context.canvas;
  }

  /**
   * An image, or a part of one, to be drawn at this size. An SVG, or pixels that must shrink, come at exactly that
   * size, since drawing those anew each frame is slow.
   */
  image(
    name: string,
    width: number,
    height: number,
    style: ImageStyle = {},
  ): HTMLCanvasElement | 'loading' | 'missing' {
    const { source, parts } = this.picture(name);
    if (typeof source === 'string') return source;
    const { image, isVector } = source;
    const { from, tint = '' } = style;
    const part = String(from);
    const variants = parts.get(part) ?? keep(parts, part, new Map(), MAX_CELLS);
    const [across, down] = isVector ? [width, height] : [from?.[2] ?? image.width, from?.[3] ?? image.height];
    if (!(across >= 1 && down >= 1)) return 'missing';
    const key = isVector ? `${tint} ${width} ${height}` : tint;
    const canvas =
      variants.get(key) ?? keep(variants, key, this.cut(image, Math.round(across), Math.round(down), style));
    return width < canvas.width ? this.shrink(canvas, width, height) : canvas;
  }

  /** Resolves once each of these images has arrived or failed. */
  async load(names: readonly string[]): Promise<void> {
    await Promise.all(names.map((name) => this.picture(name).loaded));
  }

  /** Drops all that has been painted, for when the browser has wiped its canvases. */
  forget(): void {
    this.sprites = new WeakMap();
    for (const { parts } of this.pictures.values()) parts.clear();
  }

  private picture(name: string): Picture {
    const known = this.pictures.get(name);
    if (known) return known;
    const urls = this.urlsOf(name).filter((url) => url !== undefined);
    const loaded = this.find(urls).then((source) => {
      picture.source = source;
      this.onLoad?.();
    });
    const picture: Picture = { source: urls.length > 0 ? 'loading' : 'missing', loaded, parts: new Map() };
    this.pictures.set(name, picture);
    return picture;
  }

  private async find(urls: readonly string[]): Promise<Source | 'missing'> {
    for (const url of urls) {
      const image = await this.surface.loadImage(url).catch(() => undefined);
      if (image) return { image, isVector: VECTOR_URL.test(url) };
    }
    return 'missing';
  }

  private paint({ rows, colors }: Sprite, tint: string): HTMLCanvasElement {
    const width = Math.max(1, ...rows.map((row) => row.length));
    const context = this.surface.createContext(width, Math.max(1, rows.length));
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const color = colors[row[x]];
        if (!color) continue;
        context.fillStyle = tint || color;
        context.fillRect(x, y, 1, 1);
      }
    });
    return context.canvas;
  }

  /** A canvas of its own for a part of an image, so that its neighbours on a sheet can never bleed into it. */
  private cut(image: LoadedImage, width: number, height: number, style: ImageStyle): HTMLCanvasElement {
    const context = this.surface.createContext(width, height);
    const [left, top, across, down] = style.from?.map((side) => side * (image.density ?? 1)) ?? [
      0,
      0,
      image.width,
      image.height,
    ];
    const [xScale, yScale] = [width / across, height / down];
    context.imageSmoothingEnabled = xScale < 1;
    context.drawImage(image, -left * xScale, -top * yScale, image.width * xScale, image.height * yScale);
    if (style.tint) {
      context.globalCompositeOperation = 'source-in';
      context.fillStyle = style.tint;
      context.fillRect(0, 0, width, height);
    }
    return context.canvas;
  }

  private rasterise(image: HTMLCanvasElement, width: number, height: number): HTMLCanvasElement {
    const context = this.surface.createContext(width, height);
    context.imageSmoothingEnabled = width < image.width;
    context.drawImage(image, 0, 0, width, height);
    return context.canvas;
  }
}

function keep<Key, Value>(kept: Map<Key, Value>, key: Key, value: Value, most: number = MAX_VARIANTS): Value {
  if (kept.size >= most) kept.clear();
  kept.set(key, value);
  return value;
}

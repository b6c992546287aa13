import type { Sprite } from '../../engine/drawing.ts';
import type { Surface } from './surface.ts';

/** How many tints of a sprite, or sizes of an image, are kept. Animating either must not fill the memory. */
const MAX_VARIANTS = 24;

interface Picture {
  source: HTMLImageElement | 'loading' | 'missing';
  readonly loaded: Promise<void>;
  readonly sizes: Map<number, HTMLCanvasElement>;
}

/** Sprites and images, each painted once and then reused. */
export class ImageCache {
  /** Called when an image has arrived or failed, so that a still picture can be drawn again. */
  onLoad: (() => void) | undefined;

  private readonly surface: Surface;
  private readonly urlsOf: (name: string) => readonly (string | undefined)[];
  private readonly sprites = new WeakMap<Sprite, Map<string, HTMLCanvasElement>>();
  private readonly shrunken = new WeakMap<HTMLCanvasElement, Map<number, HTMLCanvasElement>>();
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

  /** An image at exactly this size, since drawing an SVG anew each frame is slow. */
  image(name: string, width: number, height: number): HTMLCanvasElement | 'loading' | 'missing' {
    const { source, sizes } = this.picture(name);
    if (typeof source === 'string') return source;
    const size = width * 0x10000 + height;
    return sizes.get(size) ?? keep(sizes, size, this.rasterise(source, width, height));
  }

  /** Resolves once each of these images has arrived or failed. */
  async load(names: readonly string[]): Promise<void> {
    await Promise.all(names.map((name) => this.picture(name).loaded));
  }

  private picture(name: string): Picture {
    const known = this.pictures.get(name);
    if (known) return known;
    const urls = this.urlsOf(name).filter((url) => url !== undefined);
    const loaded = this.find(urls).then((source) => {
      picture.source = source;
      this.onLoad?.();
    });
    const picture: Picture = { source: urls.length > 0 ? 'loading' : 'missing', loaded, sizes: new Map() };
    this.pictures.set(name, picture);
    return picture;
  }

  private async find(urls: readonly string[]): Promise<HTMLImageElement | 'missing'> {
    for (const url of urls) {
      const image = await this.surface.loadImage(url).catch(() => undefined);
      if (image) return image;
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

  private rasterise(
    image: HTMLImageElement | HTMLCanvasElement,
    width: number,
    height: number,
  ): HTMLCanvasElement {
    const context = this.surface.createContext(width, height);
    context.imageSmoothingEnabled = width < image.width;
    context.drawImage(image, 0, 0, width, height);
    return context.canvas;
  }
}

function keep<Key>(
  kept: Map<Key, HTMLCanvasElement>,
  key: Key,
  canvas: HTMLCanvasElement,
): HTMLCanvasElement {
  if (kept.size >= MAX_VARIANTS) kept.clear();
  kept.set(key, canvas);
  return canvas;
}

export type Context = CanvasRenderingContext2D;

/** `density` is how many of its pixels make one of its file's, where it was enlarged on loading. */
export type LoadedImage = HTMLImageElement & { readonly density?: number };

/** What drawing needs from its platform. The browser's is below, and Node's is in src/server/picture.ts. */
export interface Surface {
  /** The context of a new, clear canvas. */
  createContext(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Context;
  loadImage(url: string): Promise<LoadedImage>;
}

export const BROWSER_SURFACE: Surface = {
  createContext(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Context {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    return canvas.getContext('2d', settings) as Context;
  },
  async loadImage(url: string): Promise<HTMLImageElement> {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    return image;
  },
};

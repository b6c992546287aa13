/// <reference path="./gifenc.d.ts" />
import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';

export const GIF_FPS = 30;
/** About how tall a game is in a GIF, in pixels. */
export const GIF_HEIGHT = 400;
/** Browsers slow down a GIF whose frames are any shorter. */
export const MAX_GIF_FPS = 50;
/** The index of a pixel that is as it was in the frame before. */
const UNCHANGED = 0;
const MAX_COLORS = 255;
const KEEP_LAST_FRAME = 1;

export interface FrameSource {
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  /** Each is RGBA, in a buffer of its own. */
  frames(): Iterable<Uint8ClampedArray>;
}

/** A palette for the pixels that have changed, and no others: most of a game's screen stands still. */
function changesOf(pixels: Uint32Array, before?: Uint32Array): { index: Uint8Array; palette: number[][] } {
  const places: number[] = [];
  for (let place = 0; place < pixels.length; place++) {
    if (!before || pixels[place] !== before[place]) places.push(place);
  }
  const index = new Uint8Array(pixels.length);
  const unused = [0, 0, 0];
  if (places.length === 0) return { index, palette: [unused] };
  const changed = new Uint8Array(new Uint32Array(places).map((place) => pixels[place]).buffer);
  const colors = quantize(changed, MAX_COLORS);
  applyPalette(changed, colors).forEach((color, at) => {
    index[places[at]] = color + 1;
  });
  return { index, palette: [unused, ...colors] };
}

/** A looping GIF, a frame's bytes at a time, so that a long one is never all in memory. */
export function* encodeGif(source: FrameSource): Generator<Uint8Array<ArrayBuffer>> {
  const { width, height, fps } = source;
  const gif = GIFEncoder();
  // Delays are in hundredths of a second. Rounding the running time, not each delay, keeps the speed true.
  const timeOf = (frame: number): number => Math.round((frame * 100) / fps) * 10;
  let before: Uint32Array | undefined;
  let count = 0;
  for (const rgba of source.frames()) {
    const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
    const { index, palette } = changesOf(pixels, before);
    gif.writeFrame(index, width, height, {
      palette,
      delay: timeOf(count + 1) - timeOf(count),
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    yield gif.bytes();
    gif.stream.reset();
    before = pixels;
    count++;
  }
  gif.finish();
  yield gif.bytes();
}

import type { Renderer } from '../../index.ts';

const BAND_HEIGHT = 8;

/** A colour some `share` of the way from one `#rrggbb` to another. */
function mix(from: string, to: string, share: number): string {
  const channel = (at: number): number => {
    const [start, end] = [from, to].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * share);
  };
  return `rgb(${channel(1)},${channel(3)},${channel(5)})`;
}

/** Fills a width and height with bands that pass through two or more `#rrggbb` colours, from the top down. */
export function drawSky(r: Renderer, [width, height]: readonly number[], colors: readonly string[]): void {
  for (let top = 0; top < height; top += BAND_HEIGHT) {
    const place = (top / height) * (colors.length - 1);
    const above = Math.floor(place);
    r.rect(
      0,
      top,
      width,
      Math.min(BAND_HEIGHT, height - top),
      mix(colors[above], colors[above + 1], place - above),
    );
  }
}

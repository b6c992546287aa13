// Where each seat's board lies in a video. Lengths are the game's logical pixels.
import { type Looks, screenSize } from '../draw/painter.ts';

export const TAG_HEIGHT = 12;
const MARGIN = 4;
/** Rivals take at most this many times the followed board's width. */
const MAX_RIVALS_WIDTH = 1.5;

export interface VideoTile {
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly mini: boolean;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly places: readonly VideoTile[];
}

/** A solo run fills the frame. In a match the rivals stand in a grid beside the followed seat, each under its name. */
export function layOut(Game: Looks, seats: number, followed: number): Layout {
  const [width, height] = screenSize(Game, {});
  const main = { seat: followed, x: 0, y: 0, width, height, mini: false };
  if (seats === 1) return { width, height, places: [main] };

  const rivals = Array.from({ length: seats }, (_, seat) => seat).filter((seat) => seat !== followed);
  const [miniWidth, miniHeight] = screenSize(Game, { mini: true });
  const fullHeight = TAG_HEIGHT + height + 2 * MARGIN;
  const grids = rivals.map((_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(rivals.length / rows);
    const byHeight = ((fullHeight - MARGIN) / rows - MARGIN - TAG_HEIGHT) / miniHeight;
    const byWidth = ((width * MAX_RIVALS_WIDTH) / columns - MARGIN) / miniWidth;
    return { columns, zoom: Math.min(byHeight, byWidth) };
  });
  const { columns, zoom } = grids.reduce((best, grid) => (grid.zoom > best.zoom ? grid : best));
  const [tileWidth, tileHeight] = [miniWidth, miniHeight].map((side) => Math.max(1, Math.floor(side * zoom)));
  const left = width + 2 * MARGIN;
  const tiles = rivals.map((seat, index) => ({
    seat,
    x: left + (index % columns) * (tileWidth + MARGIN),
    y: MARGIN + TAG_HEIGHT + Math.floor(index / columns) * (tileHeight + TAG_HEIGHT + MARGIN),
    width: tileWidth,
    height: tileHeight,
    mini: true,
  }));
  return {
    width: left + columns * (tileWidth + MARGIN),
    height: fullHeight,
    places: [{ ...main, x: MARGIN, y: MARGIN + TAG_HEIGHT }, ...tiles],
  };
}

// Sizes the rivals' boards. Lengths are CSS pixels.

export const TILE_GAP = 8;
export const TAG_HEIGHT = 20;
/** Any narrower, and a name cannot be read or a board tapped. The boards scroll instead. */
const NARROWEST = 52;

export interface Box {
  readonly width: number;
  readonly height: number;
}

export interface Tiling {
  readonly width: number;
  readonly columns: number;
  readonly scrolls: boolean;
}

/** The largest boards of a shape (width over height) of which `count` fit in a box. */
export function tile(count: number, shape: number, box: Box): Tiling {
  const share = (length: number, parts: number): number => (length + TILE_GAP) / parts - TILE_GAP;
  const widthForRows = (rows: number): number => Math.floor((share(box.height, rows) - TAG_HEIGHT) * shape);

  let best = { width: 0, columns: 1, scrolls: false };
  for (let columns = 1; columns <= count; columns++) {
    const width = Math.min(Math.floor(share(box.width, columns)), widthForRows(Math.ceil(count / columns)));
    if (width > best.width) best = { width, columns, scrolls: false };
  }
  if (best.width >= NARROWEST) return best;

  // A strip too low for two rows, as on a phone, scrolls sideways. Anything else scrolls down.
  if (widthForRows(2) < NARROWEST) {
    const width = Math.max(1, Math.min(widthForRows(1), NARROWEST));
    return { width, columns: count, scrolls: width > share(box.width, count) };
  }
  const columns = Math.max(1, Math.floor((box.width + TILE_GAP) / (NARROWEST + TILE_GAP)));
  return { width: Math.max(1, Math.floor(share(box.width, columns))), columns, scrolls: true };
}

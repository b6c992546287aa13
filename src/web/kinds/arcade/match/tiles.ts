// Sizes the rivals' boards. Lengths are CSS pixels.

interface Spacing {
  readonly gap: number;
  /** The height of the name over a board. */
  readonly tag: number;
}

const GRAND: Spacing = { gap: 14, tag: 38 };
const ROOMY: Spacing = { gap: 8, tag: 20 };
const TIGHT: Spacing = { gap: 5, tag: 15 };
/** Boards this wide, in a box as wide as a TV's, get names that can be read from across a room. */
const WIDE = { board: 220, box: 1400 };
/** Boards that would be narrower than this close ranks. */
const NARROW = 64;
/** Any narrower, and a stack cannot be read or a board tapped. The boards scroll instead. */
const NARROWEST = 28;
const SCROLLING_WIDTH = 52;
/** About so many boards of a crowd share a canvas, and are drawn on the same frame. */
const BOARDS_A_PATCH = 20;

export interface TileBox {
  readonly width: number;
  readonly height: number;
}

export interface Tiling extends Spacing {
  readonly width: number;
  readonly columns: number;
  readonly scrolls: boolean;
}

function share(length: number, parts: number, { gap }: Spacing): number {
  return (length + gap) / parts - gap;
}

/** The largest boards of a shape (width over height) of which `count` fit in a box. */
export function tile(count: number, shape: number, box: TileBox): Tiling {
  const widthForRows = (rows: number, spacing: Spacing): number =>
    Math.floor((Math.floor(share(box.height, rows, spacing)) - spacing.tag) * shape);

  function largest(spacing: Spacing): Tiling {
    let best = { ...spacing, width: 0, columns: 1, scrolls: false };
    for (let columns = 1; columns <= count; columns++) {
      const rows = Math.ceil(count / columns);
      const width = Math.min(Math.floor(share(box.width, columns, spacing)), widthForRows(rows, spacing));
      if (width > best.width) best = { ...best, width, columns };
    }
    return best;
  }

  const roomy = largest(ROOMY);
  if (box.width >= WIDE.box && roomy.width >= WIDE.board) return largest(GRAND);
  if (roomy.width >= NARROW) return roomy;
  const tight = largest(TIGHT);
  if (tight.width >= NARROWEST) return tight;

  // A strip too low for two rows, as on a phone, scrolls sideways. Anything else scrolls down.
  if (widthForRows(2, TIGHT) < SCROLLING_WIDTH) {
    const width = Math.max(1, Math.min(widthForRows(1, TIGHT), SCROLLING_WIDTH));
    return { ...TIGHT, width, columns: count, scrolls: width > share(box.width, count, TIGHT) };
  }
  const columns = Math.max(1, Math.floor((box.width + TIGHT.gap) / (SCROLLING_WIDTH + TIGHT.gap)));
  const width = Math.max(1, Math.floor(share(box.width, columns, TIGHT)));
  return { ...TIGHT, width, columns, scrolls: true };
}

/** A rectangle of a tiling, which holds the boards from `first` up to `end`. */
export interface Patch {
  readonly first: number;
  readonly end: number;
  readonly columns: number;
}

/** Cuts a tiling into patches of a few whole rows, or of part of one long row. */
export function patchesOf(count: number, columns: number): Patch[] {
  const across = Math.ceil(columns / Math.ceil(columns / BOARDS_A_PATCH));
  const patches: Patch[] = [];
  for (let first = 0; first < count; ) {
    const wide = Math.min(across, columns - (first % columns));
    const rows = across === columns ? Math.floor(BOARDS_A_PATCH / columns) : 1;
    const end = Math.min(count, first + wide * rows);
    patches.push({ first, end, columns: Math.min(wide, end - first) });
    first = end;
  }
  return patches;
}

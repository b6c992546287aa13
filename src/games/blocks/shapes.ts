// The pieces. Throughout the game x runs right from the left wall, and y runs up from the floor.

/** A piece in one of its four rotations, measured from the bottom left of the square that it turns in. */
export interface Shape {
  /** Its blocks, in the same order in every rotation, so that an item stays with its block. */
  readonly blocks: readonly { readonly x: number; readonly y: number }[];
  /** A bit for each block of each row, from `bottom` up, with bit 0 at `left`. */
  readonly rows: readonly number[];
  readonly left: number;
  readonly width: number;
  readonly bottom: number;
}

/** Each piece as it spawns. The seven of the bag come first, then the odd shapes. */
const DRAWINGS = {
  I: ['....', 'XXXX', '....', '....'],
  O: ['XX', 'XX'],
  T: ['.X.', 'XXX', '...'],
  S: ['.XX', 'XX.', '...'],
  Z: ['XX.', '.XX', '...'],
  J: ['X..', 'XXX', '...'],
  L: ['..X', 'XXX', '...'],
  dot: ['X'],
  corner: ['X.', 'XX'],
  U: ['X.X', 'XXX', '...'],
  plus: ['.X.', 'XXX', '.X.'],
  W: ['X..', 'XX.', '.XX'],
};

/** A piece's kind is its place in this list. */
export const KIND_NAMES: readonly string[] = Object.keys(DRAWINGS);
export const KIND_I = KIND_NAMES.indexOf('I');
export const KIND_T = KIND_NAMES.indexOf('T');
export const BAG_KINDS = 7;
export const ODD_KINDS = KIND_NAMES.length - BAG_KINDS;

function measure(blocks: Shape['blocks']): Shape {
  const left = Math.min(...blocks.map(({ x }) => x));
  const right = Math.max(...blocks.map(({ x }) => x));
  const bottom = Math.min(...blocks.map(({ y }) => y));
  const top = Math.max(...blocks.map(({ y }) => y));
  const rows = Array.from({ length: top - bottom + 1 }, () => 0);
  for (const { x, y } of blocks) rows[y - bottom] |= 1 << (x - left);
  return { blocks, rows, left, width: right - left + 1, bottom };
}

function rotationsOf(drawing: string[]): Shape[] {
  const last = drawing.length - 1;
  let blocks = drawing.flatMap((line, row) =>
    [...line].flatMap((mark, x) => (mark === 'X' ? [{ x, y: last - row }] : [])),
  );
  const shapes: Shape[] = [];
  while (shapes.length < 4) {
    shapes.push(measure(blocks));
    blocks = blocks.map(({ x, y }) => ({ x: y, y: last - x }));
  }
  return shapes;
}

/** By kind, then by rotation: spawn, right, reverse, left. */
export const SHAPES: readonly (readonly Shape[])[] = Object.values(DRAWINGS).map(rotationsOf);

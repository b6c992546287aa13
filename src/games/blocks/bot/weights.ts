/** What a bot that spins cares about. The figures were found by evolving them over games with and without garbage. */
export const WEIGHTS = {
  // What a stack costs.
  /** Each roofed gap, each row that has one, and each block over a column's highest. */
  holes: 178,
  holedRows: 155,
  cover: 22,
  /** Each change between filled and empty along a row. */
  edges: 12,
  /** Each step between neighbouring columns, and its square. */
  bumps: 31,
  cliffs: 4,
  /** Each row of a second well. */
  shafts: 32,
  /** Each step up towards a wall, when pieces fall fast. */
  climbs: 15,
  height: 4,
  /** The square of the height above what is safe. */
  danger: 40,

  // What it promises.
  /** Each row, up to four, that lacks only the well. */
  ready: 39,
  wellAtWall: 24,
  wellOneIn: 5,
  wellTwoIn: 58,
  wellInMiddle: 71,
  /** A slot for a T, in which a spin would clear no line, one, or two. */
  bareSlot: 29,
  halfSlot: 197,
  readySlot: 281,
  spareT: 75,
  /** A back-to-back chain, and each of its links under League rules. */
  chain: 133,
  charge: 51,

  // What a move earns and costs.
  attack: 100,
  spinSingle: 6,
  spinDouble: 51,
  /** Each line cleared, and a clear that breaks the chain. */
  line: 24,
  burn: 98,
  wastedT: 102,
  /** Each row between the floor and the piece. */
  landing: 8,
};

export type Weights = Readonly<typeof WEIGHTS>;

import type { Taste } from './judge.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/** Keeps the stack low and clean, and takes any line. */
export const CAREFUL: Taste = {
  landing: 3,
  rowEdges: 3,
  columnEdges: 10,
  holes: 6,
  rowsWithHoles: 12,
  cover: 1,
  shafts: 1.5,
  bumps: 1,
  climbs: 2,
  danger: 0.6,
  ready: 0,
  burn: 0,
  quad: 10,
};

/** Leaves one shaft open and waits for quads. */
const GREEDY: Taste = {
  landing: 1.5,
  rowEdges: 2,
  columnEdges: 14,
  holes: 8,
  rowsWithHoles: 16,
  cover: 1,
  shafts: 1.5,
  bumps: 1.5,
  climbs: 2.5,
  danger: 0.8,
  ready: 4,
  burn: 18,
  quad: 60,
};

export interface Skill {
  /** Ticks before its first tap on a new piece. */
  readonly reaction: number;
  /** Ticks from one tap to the next. At least 2, since a button must come up again. */
  readonly gap: number;
  /** The fewest ticks that it spends on a piece. */
  readonly pace: number;
  /** How far it may misjudge a place. */
  readonly noise: number;
  readonly holds: boolean;
  /** How many of the best places it tries the next piece on. */
  readonly lookahead: number;
  readonly taste: Taste;
  /** With these it searches the whole queue and sets up spins, whenever it has the time and a clear view. */
  readonly weights?: Weights;
  /** Ticks between two items. */
  readonly itemGap: number;
}

/** By level, from 1. */
export const SKILLS: readonly Skill[] = [
  { reaction: 40, gap: 14, pace: 130, noise: 70, holds: false, lookahead: 0, taste: CAREFUL, itemGap: 360 },
  { reaction: 24, gap: 9, pace: 75, noise: 24, holds: false, lookahead: 0, taste: CAREFUL, itemGap: 180 },
  { reaction: 12, gap: 6, pace: 48, noise: 10, holds: true, lookahead: 0, taste: GREEDY, itemGap: 90 },
  { reaction: 5, gap: 3, pace: 32, noise: 3, holds: true, lookahead: 2, taste: GREEDY, itemGap: 50 },
  {
    reaction: 1,
    gap: 2,
    pace: 21,
    noise: 0.5,
    holds: true,
    lookahead: 4,
    taste: GREEDY,
    weights: WEIGHTS,
    itemGap: 30,
  },
];

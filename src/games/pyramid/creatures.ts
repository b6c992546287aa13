// Everything that hops: the hare, and what comes down the mountain after it.
import { DOWN, type GameMap, type Rng } from 'coinop';
import { findPath, Walker } from 'coinop/kit';
import { DOWNHILL, isBlock, TILE, waysFrom } from './mountain.ts';

/** How long a creature's shadow warns of it before it lands. */
export const DROP_TICKS = 30;

/** `rest` is the ticks between hops. Those that are not `harmful` are caught for points. */
export const KINDS = {
  snowball: { rest: 10, harmful: true, points: 0 },
  fox: { rest: 14, harmful: true, points: 500 },
  imp: { rest: 16, harmful: false, points: 300 },
  sun: { rest: 18, harmful: false, points: 100 },
};

export type CreatureKind = keyof typeof KINDS;

export class Creature extends Walker {
  readonly kind: CreatureKind;
  /** Ticks until it lands on the mountain. */
  dropping = DROP_TICKS;
  rest = 0;
  /** The fox first runs to the foot of the mountain, and only then turns to hunt. */
  hunting = false;

  constructor(map: GameMap, cell: number, kind: CreatureKind) {
    super(map, TILE, cell, DOWN);
    this.kind = kind;
  }

  /** The way of its next hop, or 0 if there is none. */
  chooseWay(map: GameMap, prey: number, rng: Rng): number {
    const downhill = waysFrom(map, this.cell, DOWNHILL);
    this.hunting ||= this.kind === 'fox' && downhill.length === 0;
    if (this.hunting) return findPath(map, this.cell, prey, (cell) => isBlock(map, cell))?.[0] ?? 0;
    return downhill.length > 0 ? rng.pick(downhill) : 0;
  }
}

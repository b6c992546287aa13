// Where to fire, knowing only the shots so far and the ships that they sank.
import type { Choice, Rng, TableView } from 'coinop';
import { berthsOf, CELLS, columnOf, makeSpot, rowOf, type Scene, type Sea, untriedCells } from './sea.ts';

interface Level {
  /** How often it fires next to a ship that it has hit. */
  readonly follows: number;
  /** Whether it then works out how that ship must lie. */
  readonly reasons: boolean;
  /** How it looks for a fresh ship. */
  readonly hunts: 'anywhere' | 'chequered' | 'likeliest';
}

const LEVELS: readonly Level[] = [
  { follows: 0.1, reasons: false, hunts: 'anywhere' },
  { follows: 0.45, reasons: false, hunts: 'anywhere' },
  { follows: 1, reasons: false, hunts: 'anywhere' },
  { follows: 1, reasons: true, hunts: 'chequered' },
  { follows: 1, reasons: true, hunts: 'likeliest' },
];

/** A berth is this many times likelier for each hit that it would explain. */
const WEIGHT_OF_A_HIT = 30;

/** Those of the cells that the most berths of the ships still afloat pass through. */
function likeliest(sea: Sea, wounds: readonly number[], cells: readonly number[]): number[] {
  const taken = [...sea.misses, ...sea.hits.filter((cell) => !wounds.includes(cell))];
  const weights = CELLS.map(() => 0);
  for (const berth of sea.ships.flatMap((ship, index) => (ship ? [] : berthsOf(index, taken)))) {
    const weight = berth.reduce((so, cell) => (wounds.includes(cell) ? so * WEIGHT_OF_A_HIT : so), 1);
    for (const cell of berth) weights[cell] += weight;
  }
  const most = Math.max(...cells.map((cell) => weights[cell]));
  return cells.filter((cell) => weights[cell] === most);
}

function areNeighbours(one: number, other: number): boolean {
  return Math.abs(columnOf(one) - columnOf(other)) + Math.abs(rowOf(one) - rowOf(other)) === 1;
}

function aim(sea: Sea, random: Rng, { follows, reasons, hunts }: Level): number {
  const untried = untriedCells(sea);
  const wounds = sea.hits.filter((cell) => !sea.ships.some((ship) => ship?.includes(cell)));
  const near = untried.filter((cell) => wounds.some((wound) => areNeighbours(cell, wound)));
  if (near.length > 0 && random.chance(follows))
    return random.pick(reasons ? likeliest(sea, wounds, near) : near);
  if (hunts === 'likeliest') return random.pick(likeliest(sea, wounds, untried));
  // Every ship covers both colours of a chequerboard.
  const dark = untried.filter((cell) => (columnOf(cell) + rowOf(cell)) % 2 === 0);
  return random.pick(hunts === 'chequered' && dark.length > 0 ? dark : untried);
}

export function bot({ scene, seat = 0 }: TableView<Scene>, random: Rng, level: number): Choice {
  const { isReady, ships } = scene[seat];
  if (!isReady) return ships.includes(null) ? 'random' : 'ready';
  return [makeSpot(1 - seat, aim(scene[1 - seat], random, LEVELS[level - 1]))];
}

import { B, Rng } from 'coinop';
import { columnOf, DIRECTIONS, directionTo, findPath, rowOf } from 'coinop/kit';
import { AIR, BOULDER, type Cave, canFall, GEM, isCreature, SNOW } from './cave.ts';
import type { Dive } from './dive.ts';

/**
 * By level: the steps that it looks ahead, the shares of steps on which it dawdles or does not look,
 * and how far it will go for a gem beyond the quota.
 */
const SKILLS = [
  { foresight: 2, dawdles: 0.55, careless: 0.6, greed: 0 },
  { foresight: 2, dawdles: 0.4, careless: 0.3, greed: 2 },
  { foresight: 3, dawdles: 0.25, careless: 0.1, greed: 4 },
  { foresight: 3, dawdles: 0.1, careless: 0.01, greed: 6 },
  { foresight: 4, dawdles: 0, careless: 0, greed: 8 },
];
/** Half of what the screen shows, in cells. */
const SIGHT = 7;
/** With less time than this, it makes for the door. */
const HURRY_TICKS = 20 * 30;
/** It looks for another way once it has made for one cell this often with nothing to show for it. */
const MOST_TRIES = 5;
/** After this many steps with nowhere to go, it gives up. */
const PATIENCE = 20;

/** Whether some way of going on from a step keeps the penguin alive, and free to move. */
function survives(cave: Cave, direction: number, steps: number): boolean {
  const next = cave.copy();
  next.step(direction);
  if (next.fate !== 'alive') return next.fate === 'out';
  const ways = DIRECTIONS.filter((way) => next.admits(next.beside(next.penguin, way), way));
  if (steps === 1) return ways.length > 0;
  return [0, ...ways].some((way) => survives(next, way, steps - 1));
}

/** Notes the cells that are on the screen. */
function look(cave: Cave, seen: Uint8Array): void {
  const x = columnOf(cave, cave.penguin);
  const y = rowOf(cave, cave.penguin);
  for (let row = Math.max(0, y - SIGHT + 1); row < Math.min(cave.height, y + SIGHT); row++) {
    const start = row * cave.width;
    seen.fill(1, start + Math.max(0, x - SIGHT + 1), start + Math.min(cave.width, x + SIGHT));
  }
}

function plan(cave: Cave, seen: Uint8Array, tries: Uint8Array, greed: number): number | undefined {
  const { things, penguin, width } = cave;
  const isOpen = (cell: number, from: number): boolean => {
    if (!seen[cell]) return true;
    if (tries[cell] >= MOST_TRIES) return false;
    if (things[cell] === BOULDER && from !== penguin) return false;
    const isUnderFall = things[cell] === AIR && cell - width !== from && canFall(things[cell - width]);
    return !isUnderFall && cave.admits(cell, directionTo(cave, from, cell));
  };
  const isQuiet = (cell: number, from: number): boolean =>
    isOpen(cell, from) &&
    !(cell - width === from && canFall(things[from - width]) && things[cell] !== SNOW) &&
    !DIRECTIONS.some((way) => seen[cell] && isCreature(things[cave.beside(cell, way)]));
  const pathTo = (goal: (cell: number) => boolean): number[] | undefined =>
    findPath(cave, penguin, goal, isQuiet) ?? findPath(cave, penguin, goal, isOpen);
  const toGem = pathTo((cell) => seen[cell] === 1 && things[cell] === GEM);
  if (toGem && (cave.wanted > 0 || toGem.length <= greed)) return toGem[0];
  // Once the door is open, an arrow shows everyone where it is.
  return pathTo((cell) => (cave.wanted > 0 ? !seen[cell] : cell === cave.door))?.[0];
}

export function bouldersBot(game: Dive, level: number): () => number {
  const { foresight, dawdles, careless, greed } = SKILLS[level - 1];
  const rng = new Rng(level);
  let seen = new Uint8Array(0);
  let tries = new Uint8Array(0);
  let stuck = 0;
  /** The longest detour that it will still make, which only shrinks between gems, so that it never dithers. */
  let appetite = greed;
  let lastWanted = 0;
  return () => {
    const { cave } = game;
    if (game.phase !== 'play') {
      seen = new Uint8Array(0);
      stuck = 0;
      return 0;
    }
    if (stuck > PATIENCE) return B;
    if (game.sinceStep < game.stepTicks - 1) return 0;
    if (seen.length === 0 || cave.wanted !== lastWanted || stuck === PATIENCE / 2) {
      tries = new Uint8Array(cave.things.length);
    }
    if (seen.length === 0) seen = new Uint8Array(cave.things.length);
    look(cave, seen);
    const isDawdling = rng.chance(dawdles);
    if (cave.wanted !== lastWanted) appetite = greed;
    else if (!isDawdling) appetite--;
    lastWanted = cave.wanted;
    const wanted = isDawdling ? 0 : plan(cave, seen, tries, game.clock < HURRY_TICKS ? 0 : appetite);
    if (wanted !== 0) stuck = wanted === undefined ? stuck + 1 : 0;
    if (wanted) tries[cave.beside(cave.penguin, wanted)]++;
    if (rng.chance(careless)) return wanted ?? 0;
    const ways = [wanted ?? 0, ...rng.shuffle([0, ...DIRECTIONS])];
    return ways.find((way) => survives(cave, way, foresight)) ?? 0;
  };
}

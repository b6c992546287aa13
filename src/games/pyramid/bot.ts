import { Rng } from 'coinop';
import { DIRECTIONS, neighbour, stepsBetween, stepsFrom } from 'coinop/kit';
import { buttonOf } from './controls.ts';
import { KINDS } from './creatures.ts';
import { blocksOf, CLOUD, DOWNHILL, isBlock, waysFrom } from './mountain.ts';
import { GUST_STEPS, type Thaw } from './thaw.ts';

/** For levels 1 to 5: the ticks that it thinks after a hop, and how often it then forgets to look for danger. */
const SKILLS = [
  { thought: 9, rashness: 0.3 },
  { thought: 6, rashness: 0.18 },
  { thought: 4, rashness: 0.1 },
  { thought: 2, rashness: 0.04 },
  { thought: 0, rashness: 0 },
];
/** What a cell costs, in hops, when something is on it or landing there, and when it may hop there next. */
const DANGER = { certain: 100, likely: 20 };
const SAFE_SUN_TICKS = 20;

export function thawBot(game: Thaw, level: number): () => number {
  const { thought, rashness } = SKILLS[level - 1];
  const rng = new Rng(game.blocksLeft, level);
  let waited = 0;
  return () => {
    if (game.phase !== 'play' || game.ride > 0 || game.hare.progress > 0) waited = 0;
    else if (waited++ >= thought) return buttonOf(bestWay(game, !rng.chance(rashness), rng));
    return 0;
  };
}

function bestWay(game: Thaw, careful: boolean, rng: Rng): number {
  const { map, hare, growth, goal, creatures } = game;
  const isFrozen = (cell: number): boolean => growth[cell] < goal;
  const wanted = blocksOf(map).filter((cell) => isFrozen(cell) && cell !== hare.cell);
  const steps = stepsFrom(map, wanted, (cell) => isBlock(map, cell));
  const fox = creatures.find(({ hunting }) => hunting);
  const danger = (cell: number): number =>
    careful && game.sunshine < SAFE_SUN_TICKS ? dangerOf(game, cell) : 0;
  let best = { way: 0, cost: danger(hare.cell) + DANGER.likely - 1 };
  for (const way of DIRECTIONS) {
    const cell = neighbour(map, hare.cell, way);
    if (map.cells[cell] === CLOUD && fox && stepsBetween(map, fox.next, cell) <= GUST_STEPS) return way;
    if (!isBlock(map, cell)) continue;
    // Taking the blocks with the fewest frozen neighbours first leaves fewer to come back for.
    const frozenNeighbours = waysFrom(map, cell).filter((onwards) =>
      isFrozen(neighbour(map, cell, onwards)),
    ).length;
    const isMeeting = careful && creatures.some((other) => other.cell === cell && other.next === hare.cell);
    const cost =
      danger(cell) + (isMeeting ? DANGER.certain : 0) + steps[cell] + frozenNeighbours / 5 + rng.next() / 10;
    if (cost < best.cost) best = { way, cost };
  }
  return best.way;
}

function dangerOf({ map, creatures }: Thaw, cell: number): number {
  let danger = 0;
  for (const { kind, next, hunting } of creatures) {
    if (!KINDS[kind].harmful) continue;
    const ways = hunting || kind === 'fox' ? DIRECTIONS : DOWNHILL;
    if (next === cell) danger += DANGER.certain;
    else if (ways.some((way) => neighbour(map, next, way) === cell)) danger += DANGER.likely;
  }
  return danger;
}

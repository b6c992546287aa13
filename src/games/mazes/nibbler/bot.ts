import { Rng } from 'coinop';
import { cellsOf, NOWHERE, neighbourAround, pressAnew } from 'coinop/kit';
import { cheapest, distancesAround, isAtTurn } from '../shared/corridors.ts';
import type Nibbler from './index.ts';
import { isStreet, LANTERN, waysOn } from './town.ts';

/** For levels 1 to 5: how often it misses a turn, and how many cells ahead it makes sure of a way through. */
const SKILLS = [
  { lapses: 0.3, foresight: 1 },
  { lapses: 0.18, foresight: 3 },
  { lapses: 0.08, foresight: 8 },
  { lapses: 0.02, foresight: 18 },
  { lapses: 0, foresight: 40 },
];
/** The most cells that one search for a way through may try. */
const SEARCH_BUDGET = 400;
const PATIENCE_TICKS = 150;
const WHIM_STEPS = 12;
/** More than any distance, so that living always counts before lanterns. */
const FAR = 10_000;

export function nibblerBot(game: Nibbler, level: number): () => number {
  const { lapses, foresight } = SKILLS[level - 1];
  const rng = new Rng(game.map.cells.lastIndexOf(LANTERN), level);
  let held = 0;
  let seen = { score: 0, clock: 0 };
  return () => {
    const { score, head } = game;
    if (score !== seen.score || !game.playing) seen = { score, clock: game.tick };
    // Chasing the nearest lantern can lead round in circles, and a little chance breaks out of them.
    const whim = (): number => (game.tick - seen.clock > PATIENCE_TICKS ? rng.int(WHIM_STEPS) : 0);
    const isDeciding = game.playing && isAtTurn(head, game.speed) && !rng.chance(lapses);
    held = isDeciding ? pressAnew(bestWay(game, foresight, whim), head.moving ? 0 : held) : 0;
    return held;
  };
}

function bestWay(game: Nibbler, foresight: number, whim: () => number): number {
  const { map, head, body } = game;
  const from = head.next;
  const trail = from === body[0] ? body : [from, ...body];
  const ways = waysOn(map, from, trail[1]);
  if (ways.length < 2) return 0;

  // A cell is free again once the head is a whole length past the step on which it was there.
  const visited = new Array<number>(map.cells.length).fill(-FAR);
  for (let index = trail.length - 1; index >= 0; index--) visited[trail[index]] = -index;
  const gain = (cell: number): number => (map.cells[cell] === LANTERN ? game.cellsPerLantern : 0);
  const length = body.length + game.growth + gain(from);
  const lanterns = cellsOf(map, LANTERN).filter((cell) => cell !== from);

  let budget = 0;
  const lasts = (cell: number, neck: number, step: number, long: number): number => {
    if (step - visited[cell] < Math.floor(long)) return step - 1;
    if (step >= foresight || budget-- <= 0) return step;
    const before = visited[cell];
    visited[cell] = step;
    let most = step;
    for (const way of waysOn(map, cell, neck)) {
      if (most >= foresight) break;
      most = Math.max(most, lasts(neighbourAround(map, cell, way), cell, step + 1, long + gain(cell)));
    }
    visited[cell] = before;
    return most;
  };

  return cheapest(ways, (way) => {
    const first = neighbourAround(map, from, way);
    const isFree = (cell: number, _: number, count: number): boolean =>
      isStreet(map, cell) && count + 1 - visited[cell] >= length;
    const steps = distancesAround(map, [first], isFree);
    const near = Math.min(steps.length, ...lanterns.map((cell) => steps[cell]).filter((n) => n !== NOWHERE));
    budget = SEARCH_BUDGET;
    return near + whim() - FAR * lasts(first, from, 1, length);
  });
}

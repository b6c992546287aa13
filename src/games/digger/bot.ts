import { A, DOWN, Rng, UP } from 'coinop';
import { DIRECTIONS, directionTo, distance, findPath, neighbour, opposite, stepsBetween } from 'coinop/kit';
import { GRID, middleOf, START, TILE } from './cake.ts';
import { HOSE_REACH, type Patrol, PUMP_TICKS } from './patrol.ts';
import { gapAhead, type Pest } from './pests.ts';

/** By level: ticks between decisions, the share of them lost to daydreams, and whether it taps the pump. */
const SKILLS = [
  { think: 9, dreams: 0.35, taps: false },
  { think: 7, dreams: 0.25, taps: false },
  { think: 5, dreams: 0.15, taps: false },
  { think: 3, dreams: 0.05, taps: true },
  { think: 1, dreams: 0, taps: true },
];
const REFLEX = 0.4;
/** It backs away from a pest this near that it cannot pump. */
const WARY = 1.6 * TILE;

function isUnderGumball({ gumballs }: Patrol, cell: number): boolean {
  return gumballs.some(
    (ball) => ball.loose > 0 && gapAhead(ball, DOWN, middleOf(cell)) <= (ball.vy > 0 ? 5 : 3) * TILE,
  );
}

function retreat(game: Patrol, threat: Pest | undefined): number {
  const from = game.chef.nearest;
  let best = { way: 0, room: -Infinity };
  for (const way of DIRECTIONS) {
    const cell = neighbour(GRID, from, way);
    if (game.isBlocked(cell) || isUnderGumball(game, cell)) continue;
    const gaps = game.pests.map((pest) => distance(pest, middleOf(cell)));
    const inFlame =
      threat && threat.breath > 0 && gapAhead(threat, threat.heading, middleOf(cell)) < Infinity;
    const room = Math.min(...gaps) - (inFlame ? 2 * TILE : 0);
    if (room > best.room) best = { way, room };
  }
  return best.way;
}

function decide(game: Patrol): number {
  const { chef, cake, pests, hooked } = game;
  const awake = pests.filter((pest) => pest.puffs === 0);
  const nearest = (list: Pest[]): Pest | undefined =>
    list.reduce<Pest | undefined>((a, b) => (a && distance(a, chef) <= distance(b, chef) ? a : b), undefined);
  const threat = nearest(awake);
  const gap = threat ? distance(threat, chef) : Infinity;
  if (isUnderGumball(game, chef.nearest)) return retreat(game, threat);
  const target = hooked ?? game.pestInLine(HOSE_REACH - TILE / 2);
  if (target && (gap > WARY || target === threat)) return A;
  if (threat && gap < HOSE_REACH) {
    const way = DIRECTIONS.find((direction) => gapAhead(chef, direction, threat) < Infinity);
    const canTurn = way === opposite(chef.heading) || chef.progress < TILE / 3;
    if (way && way !== chef.heading && canTurn && gap > TILE && cake.leads(chef.nearest, way)) return way;
    const isAimedAt = threat.breath > 0 && gapAhead(threat, threat.heading, chef) < Infinity;
    if (gap < WARY || isAimedAt) return retreat(game, threat);
  }
  const goal = game.berry > 0 ? START : nearest(pests)?.nearest;
  if (goal === undefined) return 0;
  const isOpen = (cell: number, from: number): boolean =>
    !game.isBlocked(cell) &&
    !isUnderGumball(game, cell) &&
    !(directionTo(GRID, from, cell) === DOWN && game.isBlocked(neighbour(GRID, from, UP)));
  // Planning from the cell ahead stops it from dithering between two ways of equal length.
  const from = stepsBetween(GRID, chef.next, goal) === 0 ? chef.cell : chef.next;
  const way = findPath(GRID, from, goal, isOpen)?.[0] ?? 0;
  return chef.progress > 0 && chef.progress < TILE / 2 && way !== opposite(chef.heading) ? chef.heading : way;
}

export function diggerBot(game: Patrol, level: number): () => number {
  const { think, dreams, taps } = SKILLS[level - 1];
  const rng = new Rng(level);
  let mask = 0;
  return () => {
    if (game.phase !== 'play') return 0;
    if (game.tick % think === 0) mask = rng.chance(dreams) ? 0 : decide(game);
    // Even a beginner sees a pest that is straight ahead.
    else if (mask !== A && rng.chance(REFLEX) && game.pestInLine(HOSE_REACH - TILE)) mask = A;
    const letsGo = taps && mask === A && game.sincePump === PUMP_TICKS.tapped - 2;
    return letsGo ? 0 : mask;
  };
}

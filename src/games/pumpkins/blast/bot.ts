import { A, Rng } from 'coinop';
import { DIRECTIONS, findPath, NOWHERE, neighbour, stepsBetween, stepsFrom } from 'coinop/kit';
import { blastOf, FLAME_TICKS, FLOOR, forecast, HAY, STONE, TILE } from '../shared/fire.ts';
import type { Night } from './night.ts';

/** For levels 1 to 5: the chance at each choice of a lapse, in which it only stands there. */
const LAPSES = [0.3, 0.17, 0.08, 0.03, 0.005];
const LAPSE_TICKS = 18;
/** It plants a pumpkin for a spook this many steps away. */
const AMBUSH_STEPS = 4;
const MOST_STEPS_TO_SHELTER = 5;

export function nightBot(game: Night, level: number): () => number {
  const rng = new Rng(game.spooks[0].cell, level);
  let lapse = 0;
  let last = 0;
  return () => {
    // It lets each step finish, so that it always chooses in the middle of a cell.
    if (game.phase !== 'play' || game.witch.progress > 0 || --lapse > 0) last = 0;
    else if (rng.chance(LAPSES[level - 1])) [lapse, last] = [LAPSE_TICKS, 0];
    else last = decide(game) & ~last;
    return last;
  };
}

function decide(game: Night): number {
  const { map, witch, spooks, yard } = game;
  const here = witch.cell;
  const burnsIn = forecast(game);
  const drifters = spooks.filter(({ kind }) => kind === 'ghost');
  const walkSteps = stepsFrom(
    map,
    spooks.flatMap(({ cell, next }) => [cell, next]),
    (cell) => game.isWalkable(cell),
  );
  const spookSteps = (cell: number): number =>
    Math.min(
      walkSteps[cell] === NOWHERE ? Infinity : walkSteps[cell],
      ...drifters.map(({ next }) => stepsBetween(map, next, cell)),
    );
  const isCalm = (cell: number): boolean =>
    game.isWalkable(cell) && burnsIn[cell] === Infinity && spookSteps(cell) > 1;
  const canDash = (cell: number): boolean =>
    game.isWalkable(cell) &&
    spookSteps(cell) > 0 &&
    burnsIn[cell] > Math.min(burnsIn[here] - 1, FLAME_TICKS + TILE / game.speed);

  if (burnsIn[here] < Infinity || spookSteps(here) <= 1) {
    const flight = findPath(map, here, isCalm, canDash);
    if (flight) return flight[0];
    // Cornered, it puts a pumpkin in the way.
    if (burnsIn[here] === Infinity && game.pumpkins.length < game.stock) return A;
    const ways = DIRECTIONS.filter((way) => canDash(neighbour(map, here, way)));
    return ways.find((way) => spookSteps(neighbour(map, here, way)) > spookSteps(here)) ?? 0;
  }

  const canPlant = (origin: number): boolean => {
    const blast = blastOf(map, origin, game.reach);
    const shelter = findPath(map, origin, (cell) => !blast.includes(cell), isCalm);
    return shelter !== undefined && shelter.length <= MOST_STEPS_TO_SHELTER;
  };
  const hasPumpkin = game.pumpkins.length < game.stock;
  if (hasPumpkin && spookSteps(here) <= AMBUSH_STEPS && canPlant(here)) return A;

  const isWanted = (cell: number): boolean =>
    map.cells[cell] === FLOOR && yard.prizes.some((prize) => prize.cell === cell);
  const toPrize = findPath(map, here, isWanted, isCalm);
  if (toPrize) return toPrize[0] ?? 0;

  // The door is hidden until it opens, and until then the bot hunts.
  const isGoal = (cell: number): boolean =>
    game.doorIsOpen ? cell === yard.door : spooks.some(({ next }) => next === cell);
  const way = findPath(map, here, isGoal, (cell) => map.cells[cell] !== STONE)?.[0] ?? 0;
  const ahead = neighbour(map, here, way);
  if (map.cells[ahead] !== HAY) return isCalm(ahead) ? way : 0;
  if (!hasPumpkin || burnsIn[ahead] < Infinity) return 0;
  return canPlant(here) ? A : 0;
}

// What the bot would do at a glance: trap a guard that is coming, or take the nearest lantern by a safe way.
import { A, B, DOWN, type GameMap, LEFT, RIGHT } from 'coinop';
import { dx, NOWHERE, neighbour } from 'coinop/kit';
import { type Heist, RUN_SPEED } from './heist.ts';
import { digSite, explore, GATE, HOLE, hasFooting, isSolid, STONE, TILE } from './roofs.ts';

/** Guards will have changed course by the time it has gone this many steps. */
const HORIZON = 5;
const MARGIN = 1.3;
/** It digs for a guard that is coming along its floor, between these distances. */
const TRAP_RANGE = { least: 1.2 * TILE, most: 3 * TILE };
/** It trusts a guard's head only while the guard is not struggling. */
const FIRM_TICKS = 20;

/** The map with stuck guards as floor. */
function footholds({ map, guards, fox }: Heist): GameMap {
  const cells = [...map.cells];
  for (const { stuck, cell } of guards) {
    if (stuck > (cell === fox.cell + map.width ? 0 : FIRM_TICKS)) cells[cell] = STONE;
  }
  return { ...map, cells };
}

/** For each cell, the steps that the nearest guard would need. A hole stops them. */
function threats({ plan, map, guards, holes }: Heist): number[] {
  const soonest = new Array<number>(map.cells.length).fill(Infinity);
  const isSound = (cell: number, steps: number): boolean =>
    steps <= 2 * HORIZON && map.cells[neighbour(map, cell, DOWN)] !== HOLE;
  for (const guard of guards) {
    if (guard.stuck > FIRM_TICKS || guard.away > FIRM_TICKS) continue;
    const isInHole = map.cells[guard.nearest] === HOLE;
    const isFalling = !isInHole && !hasFooting(plan, guard.nearest);
    const from = isInHole ? guard.nearest - map.width : guard.nearest;
    if (!isInHole && guard.heading === DOWN && map.cells[guard.next] === HOLE) continue;
    const { reached, steps } = explore(plan, from, { allows: isSound });
    for (const cell of reached) soonest[cell] = Math.min(soonest[cell], steps[cell] - (isFalling ? 1 : 0));
  }
  for (const { cell } of holes) {
    const brink = cell - map.width;
    soonest[cell] = Math.min(
      soonest[brink],
      ...[LEFT, RIGHT].map((side) => soonest[neighbour(map, brink, side)] ?? Infinity),
    );
    if (!guards.some((guard) => guard.cell === cell)) soonest[brink] = soonest[cell];
  }
  return soonest;
}

function sideToTrap({ fox, map, guards }: Heist): number | undefined {
  return [LEFT, RIGHT].find(
    (side) =>
      digSite(map, fox.cell, side) !== NOWHERE &&
      guards.some((guard) => {
        const gap = (guard.x - fox.x) * dx(side);
        const isLevel = guard.isDangerous && guard.heading !== side && Math.abs(guard.y - fox.y) < TILE / 2;
        return isLevel && gap >= TRAP_RANGE.least && gap <= TRAP_RANGE.most;
      }),
  );
}

/** `aim` is the lantern that it is making for, which it keeps up to date. */
export function decide(game: Heist, aim: { cell: number }, isCareless: boolean): number {
  const { fox, lanterns } = game;
  const digButton = (side: number): number => (side === LEFT ? A : B);
  const side = isCareless ? undefined : sideToTrap(game);
  if (side !== undefined) return digButton(side);
  const map = footholds(game);
  const soonest = isCareless ? undefined : threats(game);
  const ratio = game.guardSpeed / RUN_SPEED;
  const isSafe = (cell: number, taken: number): boolean => {
    const below = neighbour(map, cell, DOWN);
    if (map.cells[below] === HOLE && isSolid(map, neighbour(map, below, DOWN))) return false;
    return !soonest || taken > HORIZON || soonest[cell] > taken * ratio + MARGIN;
  };
  const isGoal = (cell: number): boolean =>
    lanterns.length > 0 ? lanterns.includes(cell) : map.cells[cell] === GATE;
  const { reached, steps, first } = explore(map, fox.cell, { digs: true, allows: isSafe });
  // It keeps to one lantern while it can, so as not to dither between two.
  let goal = isGoal(aim.cell) && steps[aim.cell] !== NOWHERE ? aim.cell : reached.find(isGoal);
  aim.cell = goal ?? NOWHERE;
  if (goal === undefined) {
    // With no safe way on, it waits where it can dig, and lets the guards come.
    const canDig = (cell: number): boolean =>
      hasFooting(game.map, cell) && [LEFT, RIGHT].every((way) => digSite(map, cell, way) !== NOWHERE);
    const room = (cell: number): number =>
      Math.min(HORIZON / 2, soonest?.[cell] ?? 0) + (canDig(cell) ? 1 : 0);
    const perches = reached.filter((cell) => hasFooting(map, cell));
    goal = perches.reduce((best, cell) => (room(cell) > room(best) ? cell : best), fox.cell);
  }
  const { way, digs } = first[goal];
  return digs ? digButton(way) : way;
}

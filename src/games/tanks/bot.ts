import { A, Rng } from 'coinop';
import { DIRECTIONS, findPath, neighbour } from 'coinop/kit';
import { isGround, isRampart, isWall, lineOfFire } from './beach.ts';
import type { Siege } from './siege.ts';

/** For levels 1 to 5: the chance on each tick of a lapse, in which it only stands there. */
const LAPSES = [0.11, 0.06, 0.03, 0.012, 0];
const LAPSE_TICKS = 16;
/** A raider this many steps from the castle comes before any prize. */
const ALARM_STEPS = 7;
const PRIZE_STEPS = 9;

export function siegeBot(game: Siege, level: number): () => number {
  const rng = new Rng(game.waiting.length, level);
  let lapse = 0;
  return () => {
    const { tank, map } = game;
    if (game.phase !== 'play' || --lapse > 0) return 0;
    if (rng.chance(LAPSES[level - 1])) lapse = LAPSE_TICKS;
    const target = wayToTarget(game);
    // It lets each step finish, so that it always turns in the middle of a cell.
    if (tank.progress > 0) return target === tank.heading ? A : 0;
    if (target) return target === tank.heading ? A : target;
    const way = wayToHunt(game);
    return way === tank.heading && isWall(map, neighbour(map, tank.cell, way)) ? A : way;
  };
}

/** The direction of the nearest raider or shell that it could hit, or 0. */
function wayToTarget({ map, tank, raiders, shells }: Siege): number {
  const targets = raiders.flatMap((raider) => (raider.landed ? [raider.nearest, raider.next] : []));
  for (const { x, y, vx, vy, friendly } of shells) {
    const isClosing = (tank.x - x) * vx + (tank.y - y) * vy > 0;
    if (!friendly && isClosing)
      targets.push(Math.floor(y / tank.tile) * map.width + Math.floor(x / tank.tile));
  }
  let best = { way: 0, range: Infinity };
  for (const way of DIRECTIONS) {
    const range = lineOfFire(map, tank.cell, way).findIndex((cell) => targets.includes(cell));
    if (range >= 0 && range < best.range) best = { way, range };
  }
  return best.way;
}

/** The first step towards a prize, or to a shot at the raider nearest the castle. */
function wayToHunt(game: Siege): number {
  const { map, tank, prize, raiders, stepsToCastle, castle } = game;
  const isOpen = (cell: number): boolean => isGround(map, cell) && game.isVacant(cell);
  const nearest = Math.min(...raiders.map(({ cell }) => stepsToCastle[cell]));
  const toPrize = prize && nearest > ALARM_STEPS ? findPath(map, tank.cell, prize.cell, isOpen) : undefined;
  if (toPrize && toPrize.length <= PRIZE_STEPS) return toPrize[0] ?? 0;
  const prey = raiders.find(({ cell }) => stepsToCastle[cell] === nearest);
  if (!prey) return 0;
  const posts = DIRECTIONS.flatMap((way) => lineOfFire(map, prey.next, way));
  const isPost = (cell: number): boolean => posts.includes(cell);
  const canDig = (cell: number): boolean =>
    isOpen(cell) || (isWall(map, cell) && !isRampart(map, castle, cell));
  return (findPath(map, tank.cell, isPost, isOpen) ?? findPath(map, tank.cell, isPost, canDig))?.[0] ?? 0;
}

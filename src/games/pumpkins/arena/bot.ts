import { A, Rng } from 'coinop';
import { DIRECTIONS, directionTo, findPath, type IsOpen, neighbour, stepsBetween } from 'coinop/kit';
import { blastOf, FLAME_TICKS, FLOOR, FUSE_TICKS, forecast, HAY, STONE, TILE } from '../shared/fire.ts';
import { type Coven, SECOND } from './coven.ts';
import type { Witch } from './witch.ts';
import { turnsOf } from './yard.ts';

/**
 * By level: the ticks for which a rival's pumpkin goes unseen, the chance at each choice of standing idle,
 * the chance of planting when a rival is in reach, the steps that it goes for a prize, and how early it flees the wall.
 */
const SKILLS = [
  { notice: 44, lapse: 0.3, nerve: 0.15, greed: 1, wary: 12 },
  { notice: 34, lapse: 0.18, nerve: 0.3, greed: 3, wary: 24 },
  { notice: 22, lapse: 0.09, nerve: 0.5, greed: 5, wary: 40 },
  { notice: 10, lapse: 0.03, nerve: 0.8, greed: 8, wary: 70 },
  { notice: 0, lapse: 0, nerve: 1, greed: 12, wary: 130 },
];
const LAPSE_TICKS = 12;
/** While it stands still, it thinks only this often. */
const THINK_TICKS = 3;
/** The ticks that it leaves between itself and a flame. */
const MARGIN = 3;

type Skill = (typeof SKILLS)[number];

/** What a bot believes of each cell: the ticks until it burns, and until the wall takes it. */
interface Outlook {
  readonly burnsIn: number[];
  readonly fallsIn: number[];
}

export function arenaBot(game: Coven, seat: number, level: number): () => number {
  const skill = SKILLS[level - 1];
  const rng = new Rng(game.seed, 100 + seat);
  let mask = 0;
  let rest = 0;
  return () => {
    const witch = game.witches[seat];
    if (!game.rounds.playing || !(witch.state === 'up' || game.isHaunting(witch))) return 0;
    // It holds a direction until the next cell, as people do, which is also what a page predicts.
    const isBetween = witch.progress > 0 && witch.progress + witch.speed < TILE;
    if (mask !== A && (isBetween || --rest > 0)) return mask;
    if (rng.chance(skill.lapse)) [mask, rest] = [0, LAPSE_TICKS];
    else {
      mask = (witch.state === 'up' ? decide(game, witch, skill, rng) : haunt(game, witch)) & ~(mask & A);
      rest = mask === 0 ? THINK_TICKS : 0;
    }
    return mask;
  };
}

function rivalsOf(game: Coven, { seat }: Witch): Witch[] {
  return game.witches.filter((other) => other.state === 'up' && game.areRivals(seat, other.seat));
}

function haunt(game: Coven, ghost: Witch): number {
  const gap = ({ nearest }: Witch): number => stepsBetween(game.map, ghost.next, nearest);
  const [prey] = rivalsOf(game, ghost).sort((a, b) => gap(a) - gap(b));
  if (!prey || game.pumpkinsLeft(ghost) === 0) return 0;
  return gap(prey) <= 1 && game.isWalkable(ghost.next) ? A : directionTo(game.map, ghost.next, prey.nearest);
}

/** With `planted`, it is as it would be if she planted on that cell. */
function outlookOf(game: Coven, witch: Witch, { notice, wary }: Skill, planted?: number): Outlook {
  const { map, flames, wall } = game;
  const seen = game.pumpkins.filter(({ seat, fuse }) => seat === witch.seat || FUSE_TICKS - fuse >= notice);
  const own = planted === undefined ? [] : [{ cell: planted, reach: witch.reach, fuse: FUSE_TICKS }];
  const fallsIn = map.cells.map(() => Infinity);
  for (let index = game.built; index < wall.length && game.fallsIn(index) < wary; index++) {
    for (const cell of turnsOf(map, wall[index].cell)) fallsIn[cell] = game.fallsIn(index);
  }
  return { burnsIn: forecast({ map, flames, pumpkins: [...seen, ...own] }), fallsIn };
}

/** For one search from her cell: lets her through cells that will be neither alight nor walled as she passes. */
function dashing(game: Coven, witch: Witch, { burnsIn, fallsIn }: Outlook, margin: number): IsOpen {
  const stride = TILE / witch.speed;
  const arrivals = burnsIn.map(() => 0);
  return (cell, from) => {
    arrivals[cell] = arrivals[from] + stride;
    const [enters, leaves] = [arrivals[cell] - stride / 2 - margin, arrivals[cell] + stride / 2 + margin];
    const missesFlame = leaves < burnsIn[cell] || enters > burnsIn[cell] + FLAME_TICKS + MARGIN;
    return game.isWalkable(cell) && missesFlame && leaves < fallsIn[cell];
  };
}

function isCalm({ burnsIn, fallsIn }: Outlook, cell: number): boolean {
  return burnsIn[cell] === Infinity && fallsIn[cell] === Infinity;
}

/** The first step out of danger. With no way out, it makes for wherever it would last longest. */
function flee(game: Coven, witch: Witch, outlook: Outlook): number {
  const here = witch.next;
  const doom = (cell: number): number => Math.min(outlook.burnsIn[cell], outlook.fallsIn[cell]);
  const goals = [
    (cell: number): boolean => isCalm(outlook, cell),
    (cell: number): boolean => outlook.burnsIn[cell] === Infinity && doom(cell) > doom(here),
    (cell: number): boolean => doom(cell) > doom(here) + FLAME_TICKS,
  ];
  for (const isGoal of goals) {
    const path = findPath(game.map, here, isGoal, dashing(game, witch, outlook, MARGIN / 2));
    if (path) return path[0];
  }
  return 0;
}

function canPlant(game: Coven, witch: Witch, skill: Skill): boolean {
  const here = witch.next;
  if (game.pumpkinsLeft(witch) <= 0 || game.pumpkinAt(here)) return false;
  const blast = blastOf(game.map, here, witch.reach);
  const isFriend = (other: Witch): boolean =>
    other !== witch && other.isIn && !game.areRivals(witch.seat, other.seat);
  if (game.witches.some((other) => isFriend(other) && blast.includes(other.nearest))) return false;
  const outlook = outlookOf(game, witch, skill, here);
  // A rival who stands on the way out could plug it.
  const guarded = rivalsOf(game, witch).flatMap(({ nearest, next }) => [nearest, next]);
  const canDash = dashing(game, witch, outlook, 2 * MARGIN);
  const isOpen: IsOpen = (cell, from) => canDash(cell, from) && !guarded.includes(cell);
  const isShelter = (cell: number): boolean =>
    outlook.burnsIn[cell] === Infinity && outlook.fallsIn[cell] > FUSE_TICKS + SECOND;
  return findPath(game.map, here, isShelter, isOpen) !== undefined;
}

function decide(game: Coven, witch: Witch, skill: Skill, rng: Rng): number {
  const { map } = game;
  const here = witch.next;
  const outlook = outlookOf(game, witch, skill);
  const rivals = rivalsOf(game, witch);
  const blast = blastOf(map, here, witch.reach);
  const hasPrey = rivals.some(
    ({ nearest }) => blast.includes(nearest) || stepsBetween(map, here, nearest) <= 2,
  );
  if (hasPrey && rng.chance(skill.nerve) && canPlant(game, witch, skill)) return A;
  if (!isCalm(outlook, here)) return flee(game, witch, outlook);

  const isOpen = (cell: number): boolean => game.isWalkable(cell) && isCalm(outlook, cell);
  const wanted = [
    ...game.prizes.map(({ cell }) => cell),
    ...game.witches
      .filter(({ state, seat }) => state === 'dazed' && !game.areRivals(seat, witch.seat))
      .map(({ nearest }) => nearest),
  ].filter((cell) => map.cells[cell] === FLOOR);
  const toPrize =
    wanted.length > 0 ? findPath(map, here, (cell) => wanted.includes(cell), isOpen) : undefined;
  if (toPrize && toPrize.length <= skill.greed) return toPrize[0] ?? 0;

  const isFreshHay = (cell: number): boolean => map.cells[cell] === HAY && isCalm(outlook, cell);
  const touchesHay = (cell: number): boolean =>
    DIRECTIONS.some((way) => isFreshHay(neighbour(map, cell, way)));
  if (touchesHay(here) && canPlant(game, witch, skill)) return A;
  const toHay = findPath(map, here, (cell) => cell !== here && touchesHay(cell), isOpen);
  if (toHay && toHay.length <= skill.greed) return toHay[0];

  const isPrey = (cell: number): boolean => rivals.some(({ nearest }) => nearest === cell);
  const hunt = findPath(map, here, isPrey, (cell) => map.cells[cell] !== STONE) ?? [];
  // Beside a rival it sidesteps, since to stand in a corridor with one is to be shut in.
  const way = hunt.length > 1 ? hunt[0] : rng.pick(DIRECTIONS);
  return isOpen(neighbour(map, here, way)) ? way : (toHay?.[0] ?? 0);
}

import { DOWN, type Input, LEFT, RIGHT, STICK_TILT, slots, UP } from 'coinop';
import {
  directionTo,
  distance,
  dx,
  dy,
  lengthOf,
  NOWHERE,
  neighbour,
  type Point,
  pressAnew,
} from 'coinop/kit';
import { HEARTSTONE, STRATA } from './cave.ts';
import { DASH, NEXT_ITEM, USE } from './controls.ts';
import type { Expedition } from './expedition.ts';
import { isOre, ORE_VALUES, SHELVES, type Ware } from './goods.ts';
import { Routes } from './routes.ts';
import { CARDS, type Card, type Shop } from './shop.ts';

/**
 * By level: how far it tilts the stick, the most ticks that it will spend on one lump, whether it goes round
 * hazards, how near a bat comes before it dashes, and whether it also dashes to dig.
 */
const SKILLS = [
  { pace: 0.6, patience: 70, careful: false, guard: 0, smashes: false },
  { pace: 0.7, patience: 100, careful: true, guard: 0, smashes: false },
  { pace: 0.8, patience: 130, careful: true, guard: 16, smashes: false },
  { pace: 0.9, patience: 170, careful: true, guard: 22, smashes: true },
  { pace: 1, patience: 220, careful: true, guard: 26, smashes: true },
];
const REPLAN_TICKS = 45;
/** Oil that it keeps in hand on the way to the next camp. */
const SPARE_TICKS = 200;
/** Ticks between presses in the shop, so that a watcher can follow. */
const SHOP_PACE = 4;
const SUPPLY_VALUE = 20;
/** It dashes to dig only when no bat is this near. */
const CALM_DISTANCE = 70;

class Bot {
  private readonly game: Expedition;
  private readonly skill: (typeof SKILLS)[number];
  private path: number[] = [];
  private plannedAt = 0;
  private held = 0;

  constructor(game: Expedition, level: number) {
    this.game = game;
    this.skill = SKILLS[level - 1];
  }

  play(): Input {
    const { shop } = this.game;
    const { mask, axes } = shop ? { mask: this.browse(shop), axes: [0, 0] } : this.explore();
    this.held = pressAnew(mask, this.held);
    return { mask: this.held, axes };
  }

  private browse(shop: Shop): number {
    this.path = [];
    if (this.game.tick % SHOP_PACE !== 0) return 0;
    const wanted: Card = this.game.outfit.load > 0 ? 'sell' : (this.wish(shop) ?? 'leave');
    const row = CARDS.findIndex((cards) => cards.includes(wanted));
    const column = CARDS[row].indexOf(wanted);
    if (row !== shop.row) return row > shop.row ? DOWN : UP;
    if (column !== shop.column) return column > shop.column ? RIGHT : LEFT;
    return USE;
  }

  /** The next thing to wear or buy: the best gear that it can afford, shelf by shelf, and then supplies. */
  private wish(shop: Shop): Ware | undefined {
    const { outfit, lives } = this.game;
    const isWanted = (ware: Ware): boolean => {
      const affordable = shop.priceOf(ware) <= outfit.coins;
      if (ware.shelf !== 'supplies') {
        return ware.grade > outfit.grade(ware.shelf) && (affordable || outfit.spare(ware) !== undefined);
      }
      const needed = ware.supply === 'tonic' ? lives.left < 3 : ware.supply === 'oil' && shop.camp > 2;
      return (
        affordable && needed && slots.free(outfit.pack) > 0 && slots.count(outfit.pack, ware.supply) === 0
      );
    };
    return SHELVES.map((shelf) => shelf.findLast(isWanted)).find((ware) => ware !== undefined);
  }

  private explore(): { mask: number; axes: number[] } {
    const { game, skill } = this;
    const { miner, outfit, lives } = game;
    if (game.inCamp && outfit.load > 0) return { mask: USE, axes: [0, 0] };
    const towards = ({ x, y }: Point): number[] => this.tilt(x - miner.body.x, y - miner.body.y);
    if (game.stratum === STRATA) return { mask: 0, axes: towards(HEARTSTONE) };

    const batWithin = (reach: number): Point | undefined =>
      game.hazards.bats.find((bat) => bat.awake && distance(bat, miner.body) < reach);
    const bat = batWithin(skill.guard);
    if (bat && miner.dashRest === 0 && this.canSee(bat)) return { mask: DASH, axes: towards(bat) };

    const direction = this.nextStep();
    const isDigging =
      miner.pushing === neighbour(game.cave, game.cell, direction) && game.cave.isSolid(miner.pushing);
    let mask = skill.smashes && isDigging && !batWithin(CALM_DISTANCE) ? DASH : 0;
    if (!game.inCamp && lives.left < lives.most && slots.count(outfit.pack, 'tonic') > 0) {
      mask = outfit.pack[outfit.selected]?.k === 'tonic' ? USE : NEXT_ITEM;
    }
    return { mask, axes: this.tilt(dx(direction), dy(direction)) };
  }

  private canSee({ x, y }: Point): boolean {
    const { cave, miner } = this.game;
    return !cave.isSolid(cave.cellUnder({ x: (x + miner.body.x) / 2, y: (y + miner.body.y) / 2 }));
  }

  private tilt(x: number, y: number): number[] {
    const scale = (STICK_TILT * this.skill.pace) / (lengthOf(x, y) || 1);
    return [Math.round(x * scale), Math.round(y * scale)];
  }

  private nextStep(): number {
    const { cave, cell, tick } = this.game;
    const isLost = !this.path.slice(0, -1).includes(cell);
    if (isLost || tick - this.plannedAt > REPLAN_TICKS) {
      const routes = new Routes(this.game, this.skill.careful);
      this.path = routes.pathTo(this.chooseGoal(routes));
      this.plannedAt = tick;
    }
    const next = this.path[this.path.indexOf(cell) + 1] ?? cell;
    return next === NOWHERE ? 0 : directionTo(cave, cell, next);
  }

  private chooseGoal(routes: Routes): number {
    const { cave, outfit, stratum, oil, thirst } = this.game;
    const nextCamp = routes.nearest((cell) => cave.stratumOf(cell) > stratum);
    const timeInHand = (oil / thirst) * this.skill.pace - routes.ticksTo(nextCamp) - SPARE_TICKS;
    if (outfit.load >= outfit.capacity) {
      const lastCamp = routes.nearest((cell) => cave.isCamp(cell) && cave.stratumOf(cell) === stratum);
      return timeInHand > 2 * routes.ticksTo(lastCamp) + SPARE_TICKS ? lastCamp : nextCamp;
    }
    let best = { cell: nextCamp, rate: 0 };
    for (const [cell, ticks] of routes.ticks) {
      const loot = cave.loot[cell];
      if (!loot || ticks === 0 || ticks > Math.min(this.skill.patience, timeInHand / 2)) continue;
      const value = isOre(loot) ? ORE_VALUES[loot] : SUPPLY_VALUE * Math.sign(slots.free(outfit.pack));
      if (value / ticks > best.rate) best = { cell, rate: value / ticks };
    }
    return best.cell;
  }
}

export function delveBot(game: Expedition, level: number): () => Input {
  const bot = new Bot(game, level);
  return () => bot.play();
}

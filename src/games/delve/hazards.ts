import { sin } from 'coinop';
import {
  aimAt,
  type Body,
  body,
  boxAround,
  boxesTouch,
  cellsWhere,
  circlesTouch,
  distance,
  extend,
  move,
  type Point,
  type Shot,
  shot,
  standStill,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { type Cave, COLUMNS } from './cave.ts';
import type { Expedition } from './expedition.ts';
import { MINER_HALF } from './miner.ts';

const WOBBLE_TICKS = 27;
/** A blast opens the cells whose middles are within `radius`, and hurts a miner within `harm`. */
export const BLASTS = {
  bomb: { fuse: 54, radius: 37, harm: 28 },
  gas: { fuse: 36, radius: 24, harm: 22 },
};

const BOULDER = { width: 8, height: 12 };
const GRAVITY = 0.45;
const MAX_FALL_SPEED = 7;
const BAT_HALF = 4;
const BAT_WAKE_DISTANCE = 60;
const BAT_SLEEP_DISTANCE = 130;
const BAT_SPEED = 0.85;
const BAT_SPEED_PER_STRATUM = 0.15;
/** Breaking rock startles bats, so that one waiting behind a wall cannot bite at once. */
const STARTLE = { distance: 30, ticks: 16 };
const BITE_REACH = 8;
/** Wider than a bite, so that a dash is easy to land. */
const DASH_REACH = 14;
const BAT_POINTS = 40;

export interface Bat extends Body {
  awake: boolean;
  /** Ticks left of backing off. */
  fleeing: number;
}

interface Charge extends Point {
  readonly kind: keyof typeof BLASTS;
  fuse: number;
}

/** Everything in the cave that moves or goes off. */
export class Hazards {
  bats: Bat[];
  /** Boulders with nothing under them, which are about to drop. */
  loose: { readonly cell: number; ticks: number }[] = [];
  falling: Shot[] = [];
  charges: Charge[] = [];

  constructor(roosts: readonly Point[]) {
    this.bats = roosts.map(({ x, y }) => extend(body(x, y), { awake: false, fleeing: 0 }));
  }

  light(kind: Charge['kind'], { x, y }: Point): void {
    this.charges.push({ kind, x, y, fuse: BLASTS[kind].fuse });
  }

  /** Opens a cell, and sets off whatever that disturbs. */
  open({ cave, events }: Expedition, cell: number): void {
    if (cave.ground[cell] === 'gas') {
      this.light('gas', cave.middleOf(cell));
      events.push('alarm');
    }
    cave.ground[cell] = 'open';
    for (const bat of this.bats) {
      if (distance(bat, cave.middleOf(cell)) < STARTLE.distance) bat.fleeing = STARTLE.ticks;
    }
    if (cave.ground[cell - COLUMNS] !== 'boulder') return;
    this.loose.push({ cell: cell - COLUMNS, ticks: WOBBLE_TICKS });
    events.push('push');
  }

  /** Plays one tick. */
  update(game: Expedition): void {
    if (this.loose.length > 0 || this.falling.length > 0) this.dropBoulders(game);
    if (this.charges.length > 0) this.burnFuses(game);
    for (const bat of this.bats) fly(game, bat);
    this.meetBats(game);
  }

  /** Plays a tick on which nothing moves. */
  halt(): void {
    for (const mover of [...this.bats, ...this.falling]) standStill(mover);
  }

  private burnFuses(game: Expedition): void {
    for (const charge of this.charges) charge.fuse--;
    const due = this.charges.filter(({ fuse }) => fuse === 0);
    this.charges = this.charges.filter(({ fuse }) => fuse > 0);
    for (const charge of due) this.explode(game, charge);
  }

  private meetBats(game: Expedition): void {
    const { miner } = game;
    const before = this.bats.length;
    if (miner.dash > 0) this.killBats(game, (bat) => circlesTouch(bat, miner.body, DASH_REACH));
    // A dash that lands is given back, so that a flock can be beaten.
    if (this.bats.length < before) miner.dashRest = 0;
    // A bat bites once and is gone, or it would wear down a miner who is caught in a tunnel.
    this.bats = this.bats.filter(
      (bat) => !(bat.fleeing === 0 && circlesTouch(bat, miner.body, BITE_REACH) && game.hurt()),
    );
  }

  private dropBoulders(game: Expedition): void {
    const { cave } = game;
    for (const boulder of this.loose) boulder.ticks--;
    for (const { cell, ticks } of [...this.loose]) {
      if (ticks > 0 || cave.ground[cell] !== 'boulder') continue;
      this.open(game, cell);
      this.falling.push(shot(cave.middleOf(cell), BOULDER));
    }
    this.loose = this.loose.filter(({ ticks }) => ticks > 0);
    this.falling = this.falling.filter((boulder) => {
      boulder.vy = Math.min(MAX_FALL_SPEED, boulder.vy + GRAVITY);
      move(boulder);
      this.killBats(game, (bat) => circlesTouch(bat, boulder, BOULDER.height));
      const below = cave.cellUnder({ x: boulder.x, y: boulder.y + BOULDER.height / 2 });
      const crushing = boxesTouch(boulder, boxAround(game.miner.body, MINER_HALF * 2, MINER_HALF));
      if (crushing) game.hurt();
      else if (!cave.isSolid(below) && !cave.isCamp(below)) return true;
      game.burst(boulder, COLORS.boulder, 16);
      game.effects.push({ type: 'shake', strength: 2 });
      game.events.push('land');
      return false;
    });
  }

  private explode(game: Expedition, charge: Charge): void {
    const { cave } = game;
    const { radius, harm } = BLASTS[charge.kind];
    for (const cell of solidCellsNear(cave, charge, radius)) this.open(game, cell);
    this.killBats(game, (bat) => distance(bat, charge) < radius);
    if (distance(game.miner.body, charge) < harm) game.hurt();
    const color = charge.kind === 'gas' ? COLORS.gas : COLORS.flame;
    game.effects.push(
      { type: 'burst', x: charge.x, y: charge.y, color, count: 40, speed: radius * 3, size: 2 },
      { type: 'ring', x: charge.x, y: charge.y, color, radius },
      { type: 'shake', strength: 4 },
    );
    game.events.push('explode');
  }

  private killBats(game: Expedition, isStruck: (bat: Bat) => boolean): void {
    for (const bat of this.bats.filter(isStruck)) {
      this.bats.splice(this.bats.indexOf(bat), 1);
      game.score += BAT_POINTS;
      game.burst(bat, COLORS.bat, 14);
      game.say(String(BAT_POINTS), COLORS.bat);
      game.events.push('hit');
    }
  }
}

function solidCellsNear(cave: Cave, point: Point, radius: number): number[] {
  return cellsWhere(cave, (cell) => cave.isSolid(cell) && distance(cave.middleOf(cell), point) < radius);
}

function fly(game: Expedition, bat: Bat): void {
  const { cave, miner, tick } = game;
  standStill(bat);
  const gap = distance(bat, miner.body);
  bat.awake = gap < (bat.awake ? BAT_SLEEP_DISTANCE : BAT_WAKE_DISTANCE);
  if (!bat.awake) return;
  if (bat.fleeing > 0) bat.fleeing--;
  const speed = BAT_SPEED + BAT_SPEED_PER_STRATUM * cave.stratumOf(cave.cellUnder(bat));
  aimAt(bat, miner.body, bat.fleeing > 0 || game.inCamp ? -speed : speed);
  // The flutter differs from place to place, which keeps a pair from flying as one.
  const flutter = sin(tick / 4 + bat.x / 5) * speed * 0.7;
  cave.slide(bat, BAT_HALF, 'x', bat.vx);
  cave.slide(bat, BAT_HALF, 'y', bat.vy + flutter);
}

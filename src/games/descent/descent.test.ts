import { body } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, Rng } from '../../index.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { rehearse } from './bot.ts';
import { CRUMBLE_TICKS, duckOn, UMBRELLA_TICKS, waddle } from './duck.ts';
import { FLOOR_GAP, HEIGHT, WALL, WIDTH } from './field.ts';
import Descent from './index.ts';
import { POINTS } from './plunge.ts';
import { floorY, type Ledge, type LedgeKind, Well } from './well.ts';

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);

function ledge(kind: LedgeKind, floor: number): Ledge {
  return { kind, floor, x: WIDTH / 2, y: floorY(floor), width: 48, heading: 1, trodden: -1 };
}

/** A game in which the duck has just left the first floor, above one ledge. */
function above(kind: LedgeKind, floor = 1) {
  const game = new Descent(1);
  game.well.ledges = [ledge(kind, floor)];
  game.well.prizes = [];
  game.duck.ledge = null;
  return game;
}

function land(game: Descent) {
  const [target] = game.well.ledges;
  while (target.trodden < 0) game.update(0);
  return game;
}

/** Every ledge of a well, down to a floor. */
function dig(seed: number, floors: number) {
  const well = new Well(seed);
  const ledges = new Set<Ledge>();
  for (let floor = 0; floor < floors; floor++) {
    for (const found of well.ledges) ledges.add(found);
    well.reveal(floor * FLOOR_GAP);
  }
  return [...ledges];
}

describe('ledges', () => {
  it.each([1, 2, 3])('pay by the square of a drop of %i floors', (floors) => {
    expect(land(above('stone', floors)).score).toBe(POINTS.floor * floors * floors);
  });

  it('of spikes cost one heart, and pay nothing', () => {
    const game = land(above('spikes'));
    playFor(game, 60);
    expect([game.lives.left, game.score]).toEqual([3, 0]);
  });

  it('carry, bounce and give way', () => {
    const [belt, spring, plank] = (['belt', 'spring', 'crumbling'] as const).map((kind) => land(above(kind)));
    for (const game of [belt, spring, plank]) playFor(game, CRUMBLE_TICKS - 1);
    expect(belt.duck.x).toBeGreaterThan(WIDTH / 2 + 10);
    expect(spring.duck.y).toBeLessThan(floorY(1));
    expect(plank.duck.y).toBe(floorY(1));
    playFor(plank, 2);
    expect(plank.duck.y).toBeGreaterThan(floorY(1));
  });
});

describe('the duck', () => {
  it('glides until its umbrella is spent', () => {
    const game = above('stone', 4);
    playFor(game, UMBRELLA_TICKS, A);
    expect([game.duck.gliding, game.duck.y < floorY(1)]).toEqual([true, true]);
    game.update(A);
    expect(game.duck.gliding).toBe(false);
  });

  it('is knocked off its ledge by the ceiling', () => {
    const game = new Descent(1);
    while (game.lives.left === 4) game.update(0);
    playFor(game, 5);
    expect([game.floor, game.duck.y > floorY(0)]).toEqual([0, true]);
  });
});

describe('on every seed', () => {
  it('a safe ledge on each floor can be reached from the one before, with no umbrella', () => {
    for (const seed of SEEDS) {
      const ledges = dig(seed, 140);
      const safe = ledges.filter(({ floor }, index) => floor !== ledges[index - 1]?.floor);
      const unreachable = safe.slice(1).filter((to, index) => {
        const from = safe[index];
        const near = ledges.filter(({ floor }) => floor === from.floor || floor === to.floor);
        const trips = [-1, 1].map((side) => ({ fromY: from.y, side, x: to.x, glides: false }));
        return to.kind === 'spikes' || !trips.some((trip) => rehearse(duckOn(from), trip, near).ledge === to);
      });
      expect([safe.length > 140, unreachable]).toEqual([true, []]);
      expect(ledges.every(({ x, width }) => Math.abs(x - WIDTH / 2) + width / 2 <= WIDTH / 2 - WALL)).toBe(
        true,
      );
    }
  });

  it('no fall is too fast for a ledge', () => {
    for (const seed of SEEDS) {
      const ledges = [ledge('stone', 1), ledge('stone', 2)];
      const vy = new Rng(seed).float(10, 200);
      const duck = { ...duckOn(ledges[0]), ...body(WIDTH / 2, floorY(1) - 3, 0, vy), ledge: null };
      expect(waddle(duck, 0, ledges)).toBe(ledges[0]);
    }
  });

  it('a fall off the screen costs a heart, and ends on stone in sight', () => {
    for (const seed of SEEDS) {
      const game = new Descent(seed);
      game.scroll = seed * 300;
      Object.assign(game.duck, body(WIDTH / 2, game.scroll + 2 * HEIGHT), { ledge: null });
      game.update(0);
      expect([game.lives.left, game.duck.ledge?.kind]).toEqual([3, 'stone']);
      expect(Math.abs(game.duck.y - game.scroll - HEIGHT / 2)).toBeLessThan(FLOOR_GAP);
    }
  });

  it('the first five seconds are safe, and an idle player loses', () => {
    for (const seed of SEEDS) {
      const game = new Descent(seed);
      playFor(game, 300);
      expect(game.lives.left).toBe(4);
      while (!game.over && game.tick < 7200) game.update(0);
      expect(game.over).toBe(true);
    }
  });
});

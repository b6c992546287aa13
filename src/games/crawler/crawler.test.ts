import { shot } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, Rng, UP } from '../../index.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { COLUMNS, middleOf, ROWS, SAND, SAND_ROW } from './field.ts';
import { BUBBLE, POINTS } from './hunt.ts';
import Crawler from './index.ts';
import { type Coral, Reef } from './reef.ts';
import { visitor } from './visitors.ts';
import { nextStep, Worm } from './worm.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const RIGHTWARDS = { heading: 1, sinking: 1, plunging: false };

function bare(seed = 1) {
  const game = new Crawler(seed);
  for (const coral of game.reef.corals) game.reef.remove(coral);
  return game;
}

/** Plays one tick, on which a bubble crosses a place. */
function shootAt(game: Crawler, { x, y }: { x: number; y: number }, speed = -BUBBLE.vy) {
  game.bubbles = [shot({ x, y: y + speed / 2 }, { ...BUBBLE, vy: -speed })];
  game.update(0);
}

describe('the worm', () => {
  it('drops a row and turns back at coral and at a wall, and plunges at thorns', () => {
    const reef = new Reef();
    const head = { column: 4, row: 3, ...RIGHTWARDS };
    expect(nextStep(head, reef)).toMatchObject({ column: 5, row: 3 });
    expect(nextStep({ ...head, column: COLUMNS - 1 }, reef)).toMatchObject({ row: 4, heading: -1 });
    reef.grow({ column: 5, row: 3 });
    expect(nextStep(head, reef)).toMatchObject({ column: 4, row: 4, heading: -1, plunging: false });
    reef.corals[0].stung = true;
    let step = head;
    for (let row = head.row; row < ROWS - 1; row++) step = nextStep(step, reef);
    expect(step).toMatchObject({ column: 4, row: ROWS - 1, plunging: false });
  });

  it('splits where it is shot, and the back half turns at the new coral', () => {
    const game = bare();
    game.worms = [Worm.entering(9, 5, 1)];
    playFor(game, game.waves.rest + 120);
    shootAt(game, game.segments[3]);
    expect(game.worms.map(({ segments }) => segments.length)).toEqual([3, 5]);
    expect([game.reef.corals.length, game.score]).toEqual([1, POINTS.body]);
    playFor(game, 25);
    expect(game.worms.map(({ segments }) => segments[0].to.row)).toEqual([5, 6]);
  });

  it('starts again from the top, no longer than it was, after catching the shrimp', () => {
    const game = bare();
    game.worms = [Worm.entering(2, ROWS - 1, 1), Worm.entering(3, 2, 1)];
    while (game.lives.left === 3) game.update(0);
    expect(game.segments.map(({ to }) => to.row)).toEqual([0, 0, 0, 0, 0]);
  });
});

describe('the shrimp', () => {
  it('keeps to the sand, with one bubble at a time', () => {
    const game = bare();
    playFor(game, 10, A);
    expect(game.bubbles).toHaveLength(1);
    playFor(game, 60, UP);
    expect(game.shrimp.y).toBe(SAND.y);
  });

  it('breaks a clam in three hits, and with its pearl breaks coral in one', () => {
    const game = bare();
    const cell = { column: 10, row: SAND_ROW };
    game.reef.grow(cell, true);
    for (let hit = 0; hit < 3; hit++) shootAt(game, middleOf(cell));
    playFor(game, 60);
    game.reef.grow(cell);
    shootAt(game, middleOf(cell));
    expect([game.reef.corals, game.score]).toEqual([[], 2 * POINTS.coral + POINTS.pearl]);
  });

  it.each([
    [18, 900],
    [40, 600],
    [70, 300],
  ])('earns more for a nearer crab: %i pixels, %i points', (gap, points) => {
    const game = bare();
    const place = { x: game.shrimp.x, y: game.shrimp.y - gap };
    game.visitors = [{ ...visitor('crab', 1, new Rng(1)), ...place }];
    shootAt(game, place);
    expect(game.score).toBe(points);
  });
});

describe('on every seed', () => {
  it('a worm stays whole and on the reef, reaches the bottom, and then keeps to the sand', () => {
    for (const seed of SEEDS) {
      const reef = new Reef();
      const rng = new Rng(seed);
      for (let count = 0; count < seed * 15; count++)
        reef.grow({ column: rng.int(COLUMNS), row: rng.int(ROWS) });
      for (const coral of reef.corals) coral.stung = rng.chance(0.05);
      const worm = Worm.entering(4, 0, rng.pick([1, -1]));
      const heads = Array.from({ length: 700 }, () => {
        worm.crawl(10, reef);
        return worm.segments[0].to;
      });
      const landing = heads.findIndex(({ row }) => row === ROWS - 1);
      expect(landing).toBeGreaterThan(0);
      expect(heads.every(({ column, row }) => column >= 0 && column < COLUMNS && row < ROWS)).toBe(true);
      expect(heads.slice(landing).every(({ row }) => row >= SAND_ROW)).toBe(true);
      expect(worm.segments.map(({ to }) => to)).toEqual(heads.slice(-4).reverse());
    }
  });

  it('a bubble of any speed stops at the first coral in its way', () => {
    for (const seed of SEEDS) {
      const game = bare(seed);
      const cells = [8, 9].map((row) => ({ column: seed, row }));
      for (const cell of cells) game.reef.grow(cell);
      shootAt(game, middleOf(cells[1]), new Rng(seed).float(7, 120));
      expect(cells.map((cell) => (game.reef.at(cell) as Coral).strength)).toEqual([3, 2]);
    }
  });

  it('the first eight seconds are safe, and an idle player loses', () => {
    for (const seed of SEEDS) {
      const game = new Crawler(seed);
      playFor(game, 480);
      expect([game.lives.left, game.reef.countBelow(SAND.y)]).toEqual([3, 0]);
      if (seed > 1) continue;
      while (!game.over && game.tick < 18_000) game.update(0);
      expect(game.over).toBe(true);
    }
  });
});

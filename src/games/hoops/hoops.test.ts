import { ball, distance } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, RIGHT, Rng, UP, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import {
  ANGLES,
  aimToPeak,
  BALL_RADIUS,
  boardOf,
  FLOOR_Y,
  HOOP_X,
  POWERS,
  placeAfter,
  RIM,
  thrownFrom,
} from './court.ts';
import Hoops from './index.ts';
import { MAX_FLIGHT_TICKS, START_TICKS } from './shootout.ts';

function ready(game = new Hoops(1)) {
  while (!game.isReady) game.update(0);
  return game;
}

function letGo(game: Hoops) {
  game.update(A);
  game.update(0);
}

/** Plays out a ball that starts beside the middle of the hoop, by `dx` and `dy`. */
function launch(game: Hoops, dx: number, dy: number, vx = 0, vy = 0) {
  const start = ball({ x: HOOP_X + dx, y: game.hoop.y + dy }, BALL_RADIUS, vx, vy);
  game.flying = { ...start, ticks: 0, touched: null, hasStar: false, isFoul: false };
  while (game.flying) game.update(0);
  return game;
}

describe('aiming', () => {
  it('keys set the angle and the power, and letting go throws', () => {
    const game = ready();
    const before = game.aim;
    for (let tick = 0; tick < 9; tick++) game.update(UP | RIGHT | A);
    expect([game.aim.angle > before.angle, game.aim.power > before.power, game.throws]).toEqual([
      true,
      true,
      0,
    ]);
    game.update(0);
    expect(game.throws).toBe(1);
  });

  it('a pointer marks the top of the arc', () => {
    const thrown = thrownFrom(40, aimToPeak(40, { x: 120, y: 93 }));
    expect(distance(placeAfter(thrown, 0, 50), { x: 120, y: 93 })).toBeLessThan(3);
  });

  it('the dots show the true flight, wind and all', () => {
    const game = ready();
    game.wind = -5;
    letGo(game);
    for (let tick = 0; tick < 24; tick++) game.update(0);
    const thrown = thrownFrom(game.spot, game.aim);
    expect(game.flying?.x).toBeCloseTo(placeAfter(thrown, -5, 24).x);
    expect(game.flying?.x).toBeLessThan(placeAfter(thrown, 0, 24).x - 2);
  });
});

describe('scoring', () => {
  it('a swish is worth twice a ball off the rim, and buys time', () => {
    expect(launch(ready(), -9, -20).score).toBe(20);
    const game = launch(ready(), 0, -20);
    expect(game.score).toBe(40);
    expect(game.clock).toBeGreaterThan(START_TICKS);
  });

  it('a streak multiplies until a miss, which is tried again from the same spot', () => {
    const game = ready();
    for (const score of [40, 120]) {
      game.star = null;
      expect(launch(ready(game), 0, -20).score).toBe(score);
    }
    const { spot } = game;
    expect(launch(game, -40, 0)).toMatchObject({ multiple: 1, spot });
  });

  it('a star adds to a basket', () => {
    const game = ready();
    game.star = { x: HOOP_X, y: game.hoop.y - 20 };
    expect(launch(game, 0, -40).score).toBe(100);
  });

  it('a ball that comes up through the hoop does not count', () => {
    expect(launch(ready(), 0, 10, 0, -3).score).toBe(0);
  });

  it('a basket after the buzzer keeps the run going', () => {
    const game = ready();
    game.clock = 1;
    expect(launch(game, 0, -40)).toMatchObject({ score: 40, ending: 0 });
  });

  it('the clock beats both an idle player and the best', () => {
    expect(verifyRun(Hoops, new Array(START_TICKS + 200).fill(0)).over).toBe(true);
    expect(playBot(Hoops, { seed: 1 }, { level: 5, ticks: 30_000 }).over).toBe(true);
  });
});

describe('on any seed', () => {
  it('no throw gets through the board, the rim or the floor, and every throw ends', () => {
    const faults = [];
    for (let seed = 0; seed < 300; seed++) {
      const rng = new Rng(seed);
      const game = ready(new Hoops(seed));
      game.wind = rng.between(-5, 5);
      game.aim = { angle: rng.float(ANGLES[0], ANGLES[1]), power: rng.float(4, POWERS[1]) };
      letGo(game);
      for (let tick = 0; game.flying; tick++) {
        const { x, y, fromX } = game.flying;
        const board = boardOf(game.hoop.y);
        const isThrough = fromX < board.x !== x < board.x && Math.abs(y - board.y) < board.height / 2;
        const isInRim = distance(game.flying, { x: HOOP_X - RIM, y: game.hoop.y }) < BALL_RADIUS;
        if (isThrough || isInRim || y > FLOOR_Y || tick > MAX_FLIGHT_TICKS) faults.push({ seed, tick });
        game.update(0);
      }
    }
    expect(faults).toEqual([]);
  });

  it('a ball balanced on the rim is given up', () => {
    const game = launch(ready(), -RIM, -10);
    expect([game.isReady, game.score]).toEqual([true, 0]);
  });
});

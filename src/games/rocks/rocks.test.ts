import { describe, expect, it } from 'vitest';
import { A, B, RIGHT, Rng, UP, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { WRECK_TICKS } from './belt.ts';
import Rocks from './index.ts';
import { makeRock, type Ore } from './rock.ts';
import { disc, HEIGHT, WIDTH } from './space.ts';

function stillRock(x: number, y: number, size: number, ore: Ore = 'stone') {
  return makeRock(new Rng(1), { x, y }, size, ore, 0, 0);
}

/** A game with one rock straight ahead of the ship, and one out of the way that keeps the wave going. */
function facing(size: number, ore: Ore = 'stone') {
  const game = new Rocks(1);
  playFor(game, game.waves.rest);
  game.lives.safe = 0;
  game.rocks = [stillRock(20, 20, 0), stillRock(WIDTH / 2, HEIGHT / 2 - 60, size, ore)];
  return game;
}

function fireOnce(game: Rocks) {
  game.update(A);
  playFor(game, 16);
}

describe('the ship', () => {
  it('keeps its course when it turns with the engine off', () => {
    const game = new Rocks(1);
    playFor(game, 20, UP);
    playFor(game, 20, RIGHT);
    expect(game.ship.x).toBeCloseTo(WIDTH / 2);
    expect(game.ship.vy).toBeLessThan(-0.7);
    expect(game.ship.angle).toBeGreaterThan(-0.2);
  });

  it('is wrecked by a rock and loses its multiplier, unless its shield is up', () => {
    const [bare, shielded] = [0, B].map((mask) => {
      const game = facing(1);
      game.cargo = 3;
      playFor(game, 55, UP | mask);
      return game;
    });
    expect([bare.lives.left, bare.multiple]).toEqual([2, 1]);
    expect([shielded.lives.left, shielded.multiple, shielded.score]).toEqual([3, 2, 50]);
  });

  it('fires by itself for a player who asks', () => {
    const game = new Rocks(1, '', { autoFire: true });
    playFor(game, 160);
    expect(game.tally.fired).toBe(10);
  });

  it('runs out of shield', () => {
    const game = facing(0);
    playFor(game, 125, B);
    expect(game.ship.shielded).toBe(false);
  });
});

describe('rocks', () => {
  it.each([
    [2, [1, 1], 10],
    [1, [0, 0], 25],
    [0, [], 50],
  ])('of size %i split into %j for %i points', (size, left, points) => {
    const game = facing(size);
    fireOnce(game);
    expect([game.rocks.slice(1).map((rock) => rock.size), game.score]).toEqual([left, points]);
  });

  it('of iron take two hits', () => {
    const game = facing(2, 'iron');
    fireOnce(game);
    expect(game.score).toBe(0);
    fireOnce(game);
    expect(game.score).toBe(20);
  });

  it('that are geodes drop crystals, of which the third doubles the score', () => {
    const game = facing(0, 'geode');
    game.cargo = 2;
    fireOnce(game);
    playFor(game, 50, UP);
    expect([game.multiple, game.score]).toEqual([2, 150]);
  });
});

describe('on many seeds', () => {
  it('the fastest shot never passes through the smallest rock, even across an edge', () => {
    const rng = new Rng(7);
    for (let trial = 0; trial < 300; trial++) {
      const game = facing(0);
      const rock = stillRock(rng.pick([0.5, 60, WIDTH - 0.5]), rng.pick([0.5, 70, HEIGHT - 0.5]), 0);
      const angle = rng.float(0, 2 * Math.PI);
      const [back, aside] = [rng.float(15, 30), rng.float(-7.9, 7.9)];
      const x = rock.x - Math.cos(angle) * back - Math.sin(angle) * aside;
      const y = rock.y - Math.sin(angle) * back + Math.cos(angle) * aside;
      game.rocks = [rock, stillRock(180, 180, 0)];
      game.shots = [{ ...disc({ x, y }, 2, angle, 7), ticksLeft: 9 }];
      playFor(game, 8);
      expect(game.rocks).not.toContain(rock);
    }
  });

  it.each([
    [1, 240],
    [30, 75],
  ])('wave %i leaves a still ship alone for %i ticks, wherever it is', (wave, ticks) => {
    for (let seed = 0; seed < 100; seed++) {
      const game = new Rocks(seed);
      game.waves.number = wave;
      Object.assign(game.ship, { x: (seed * 37) % WIDTH, y: (seed * 53) % HEIGHT });
      playFor(game, game.waves.rest + ticks);
      expect(game.lives.left).toBe(3);
    }
  });

  it('a new ship is safe for over two seconds, however crowded space is', () => {
    for (let seed = 0; seed < 30; seed++) {
      const game = new Rocks(seed);
      game.waves.number = 12;
      while (game.lives.left === 3) game.update(0);
      playFor(game, WRECK_TICKS + 150);
      expect([game.lives.left, game.wrecked]).toEqual([2, 0]);
    }
  });

  it('an idle run ends', () => {
    for (let seed = 0; seed < 5; seed++)
      expect(verifyRun(Rocks, Array(10_800).fill(0), { seed }).over).toBe(true);
  });
});

it('has a bot that is better at level 5', () => {
  const [novice, expert] = [1, 5].map((level) => playBot(Rocks, { seed: 1 }, { level, ticks: 4000 }).score);
  expect(expert).toBeGreaterThan(2 * novice);
});

import { cellAt, cellsOf, NOWHERE } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, DOWN, LEFT, RIGHT, Rng, UP } from '../../../index.ts';
import { playFor } from '../../../testing/kinds/arcade/play-for.ts';
import { CAMP, FLAGS, makeCanyon, ROCK, trackSteps, tracksFrom } from './canyon.ts';
import { Bandit } from './cars.ts';
import Rally from './index.ts';

/** A ring whose top side holds these things, with a flag off to one side so that the level goes on. */
const ring = (top = '.......') => `xxxxxxxxxx\nx.${top}x\nx.xxxxxx.x\nxp.......x\nxxxxfxxxxx\nxxxxxxxxxx`;

function start(mapText = ring()) {
  const game = new Rally(1, mapText);
  while (!game.playing) game.update(0);
  return game;
}

describe('the buggy', () => {
  it('turns by itself at a wall, and reverses when asked', () => {
    const game = start();
    playFor(game, 20);
    expect(game.buggy.heading).toBe(RIGHT);
    game.update(LEFT);
    expect(game.buggy.heading).toBe(LEFT);
  });

  it('scores more for each flag, and double after the star', () => {
    const game = start(ring('fgf....'));
    playFor(game, 40);
    expect(game.score).toBe(100 + 200 + 600);
  });

  it('is wrecked by a rock ahead, but never steers into one by itself', () => {
    const crash = start(ring('...r...'));
    playFor(crash, 40);
    expect(crash.lives.left).toBe(2);
    const corner = start(ring('r......'));
    playFor(corner, 16);
    expect(corner.buggy.heading).toBe(DOWN);
  });

  it('pays for smoke with fuel, and the smoke spins a bandit on its tail', () => {
    const game = start();
    playFor(game, 70);
    const bandit = new Bandit('hotrod', game.map, cellAt(game.map, 6, 1));
    bandit.heading = RIGHT;
    game.bandits = [bandit];
    const before = game.fuel;
    game.update(A);
    expect(before - game.fuel).toBe(61);
    playFor(game, 30);
    expect(bandit.spin).toBeGreaterThan(0);
    expect(game.score).toBe(100);
  });

  it('rolls to a stop when the tank is dry, so that every run ends', () => {
    const game = start();
    game.fuel = 1;
    playFor(game, 90);
    expect(game.lives.left).toBe(3);
    game.update(UP);
    expect(game.lives.left).toBe(2);
  });
});

describe('the canyons', () => {
  it('have eight flags in reach, no dead ends, and no danger near the start', () => {
    for (let seed = 0; seed < 100; seed++) {
      const map = makeCanyon(new Rng(seed), 9, 18);
      const steps = trackSteps(map, map.start);
      const tracks = cellsOf(map, '.fgcb');
      expect(cellsOf(map, FLAGS)).toHaveLength(8);
      expect(cellsOf(map, ROCK)).toHaveLength(18);
      expect(tracks.filter((cell) => steps[cell] === NOWHERE || tracksFrom(map, cell).length < 2)).toEqual(
        [],
      );
      expect(Math.min(...cellsOf(map, CAMP).map((cell) => steps[cell]))).toBeGreaterThanOrEqual(12);
    }
  });

  it('spare a player who does nothing for the first second and a half', () => {
    for (let seed = 0; seed < 50; seed++) {
      const game = new Rally(seed);
      playFor(game, 45 + 45);
      expect(game.lives.left).toBe(3);
    }
  });

  it('can be cleared on one tank, even at their hardest', () => {
    for (let seed = 0; seed < 12; seed++) {
      const game = new Rally(seed);
      game.level = 20;
      game.beginLevel();
      game.beginLife();
      game.bandits = [];
      const bot = Rally.bot(game, 5);
      while (game.phase === 'ready' || game.playing) game.update(bot());
      expect(game.phase).toBe('clear');
    }
  });

  it.each([
    [ring().replace('xp', '.p'), 'line 4, column 1: The edge of the map must be all "x"'],
    [ring('rfr....'), 'line 2, column 4: This flag cannot be reached'],
    [ring('b......'), 'line 2, column 3: A bandit needs a way'],
  ])('refuses a map with a fault, %#', (mapText, message) => {
    expect(() => new Rally(1, mapText)).toThrow(message);
  });
});

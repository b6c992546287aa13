import { cellAt, floodFill } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, B, DOWN, LEFT, RIGHT, Rng, UP, verifyRun } from '../../index.ts';
import Pipes from './index.ts';
import { beyond, CROSS, exitOf, PIPES, PLOT, Plot } from './plot.ts';

const at = (x: number, y: number) => cellAt(PLOT, x, y);

/** A bare plot whose spring, at column 1 of row 2, points right. */
function start() {
  const game = new Pipes(1);
  Object.assign(game.plot, { spring: at(1, 2), spout: RIGHT, cacti: [], buds: [] });
  return game;
}

function lay(game: Pipes, cell: number, pipe = game.upcoming[0]) {
  game.upcoming[0] = pipe;
  game.cursor.moveTo(cell);
  game.update(0);
  game.update(A);
}

/** Eight legs, which pass the cross at (3, 2) both ways. */
function layLoop(game: Pipes) {
  lay(game, at(2, 2), LEFT | RIGHT);
  lay(game, at(3, 2), CROSS);
  lay(game, at(4, 2), LEFT | UP);
  lay(game, at(4, 1), DOWN | LEFT);
  lay(game, at(3, 1), RIGHT | DOWN);
  lay(game, at(3, 3), UP | DOWN);
  lay(game, at(3, 4), UP | DOWN);
}

function playUntil(game: Pipes, isDone: () => boolean) {
  let ticks = 0;
  for (; !isDone(); ticks++) game.update(0);
  return ticks;
}

describe('the water', () => {
  it.each([
    [LEFT | RIGHT, RIGHT, RIGHT],
    [LEFT | UP, RIGHT, UP],
    [CROSS, DOWN, DOWN],
    [UP | DOWN, RIGHT, 0],
    [RIGHT | DOWN, RIGHT, 0],
  ])('in pipe %i on heading %i leaves by %i', (pipe, heading, exit) => {
    expect(exitOf(pipe, heading)).toBe(exit);
  });

  it('starts after twenty seconds, and a spill short of the quota costs a life', () => {
    const game = start();
    expect(playUntil(game, () => game.lives === 2) / 30).toBeCloseTo(20, 1);
    playUntil(game, () => game.resultTicks === 0);
    expect(game.level).toBe(1);
    expect(verifyRun(Pipes, new Array(30 * 70).fill(0))).toMatchObject({ over: true, score: 0 });
  });

  it('scores pipes, a bud and a crossing, less waste, and the next plot asks for more', () => {
    const game = start();
    game.plot.buds.push(at(4, 1));
    layLoop(game);
    lay(game, at(0, 0));
    playUntil(game, () => game.level === 2);
    expect([game.score, game.lives, game.quota]).toEqual([80 + 100 + 150 + 95, 3, 10]);
  });

  it('can be rushed for double points, but only down a line that is long enough', () => {
    const game = start();
    game.update(B);
    expect(game.rushing).toBe(false);
    layLoop(game);
    game.update(B);
    expect(playUntil(game, () => game.resultTicks > 0)).toBeLessThan(40);
    expect(game.score).toBe(2 * (80 + 150) + 100);
  });
});

describe('laying', () => {
  it('replaces a dry pipe at a cost in time, and refuses a wet one, the spring and a cactus', () => {
    const game = start();
    game.plot.cacti.push(at(0, 0));
    lay(game, at(2, 2), UP | DOWN);
    lay(game, at(2, 2), CROSS);
    expect(game.fill * game.fillTicks).toBeCloseTo(4 + 15);
    playUntil(game, () => game.wet.length === 1);
    const before = structuredClone([game.plot.pipes, game.queue]);
    for (const cell of [at(2, 2), at(1, 2), at(0, 0)]) lay(game, cell);
    expect([game.plot.pipes, game.queue]).toEqual(before);
  });

  it('deals each pipe once in every seven', () => {
    const game = start();
    for (let row = 4; row < 8; row++) {
      for (let column = 0; column < 7; column++) lay(game, at(column, row));
      expect(new Set(game.plot.pipes.slice(at(0, row), at(6, row) + 1))).toEqual(new Set(PIPES));
    }
  });

  it('has room in front of the spring on every seed, with the most cacti', () => {
    for (let seed = 0; seed < 300; seed++) {
      const plot = new Plot(new Rng(seed), 8, 3);
      const first = beyond(plot.spring, plot.spout).cell;
      expect(plot.isGround(first) && plot.isGround(beyond(first, plot.spout).cell)).toBe(true);
      expect(floodFill(PLOT, first, (cell) => plot.isGround(cell)).length).toBeGreaterThanOrEqual(34);
    }
  });
});

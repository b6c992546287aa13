import { cellAt } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { DOWN, LEFT, RIGHT, UP, verifyRun } from '../../index.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { buttonOf } from './controls.ts';
import { Creature, type CreatureKind } from './creatures.ts';
import Pyramid from './index.ts';
import { AIR, MAPS } from './mountain.ts';
import { RIDE_TICKS } from './thaw.ts';

/** In play on the summit, which is column 1 of row 1. */
function start(level = 1, mapText = '') {
  const game = new Pyramid(1, mapText);
  game.level = level;
  while (game.phase !== 'play') game.update(0);
  return game;
}

function hop(game: Pyramid, ...ways: number[]) {
  for (const way of ways) {
    game.update(buttonOf(way));
    playFor(game, 7);
  }
}

function place(game: Pyramid, kind: CreatureKind, x: number, y: number, rest = 999) {
  const creature = Object.assign(new Creature(game.map, cellAt(game.map, x, y), kind), { dropping: 0, rest });
  game.creatures.push(creature);
  return creature;
}

describe('the hare', () => {
  it('thaws a block once for each hop that the level asks', () => {
    const [easy, hard] = [start(1), start(3)];
    for (const game of [easy, hard]) hop(game, RIGHT, LEFT, RIGHT);
    expect(easy).toMatchObject({ blocksLeft: 26, score: 50, streak: 0 });
    expect(hard).toMatchObject({ blocksLeft: 27, score: 75, streak: 3 });
  });

  it('hops once for a slow tap, and takes a press made in mid-air', () => {
    const game = start();
    playFor(game, 10, buttonOf(RIGHT));
    playFor(game, 10);
    expect(game.hare.cell).toBe(cellAt(game.map, 2, 1));
    for (const mask of [buttonOf(RIGHT), 0, buttonOf(DOWN)]) game.update(mask);
    playFor(game, 20);
    expect(game.hare.cell).toBe(cellAt(game.map, 3, 2));
  });

  it('loses its streak at the edge, but not a life', () => {
    const game = start();
    hop(game, RIGHT, UP);
    expect(game).toMatchObject({ streak: 0, lives: { left: 3 }, hare: { cell: cellAt(game.map, 2, 1) } });
  });

  it('rides a cloud to the summit once, which blows away only a fox that is near', () => {
    for (const [column, foxesFooled] of [
      [2, 1],
      [4, 0],
    ]) {
      const game = start();
      place(game, 'fox', column, 4);
      hop(game, DOWN, DOWN, DOWN, LEFT);
      playFor(game, RIDE_TICKS);
      expect(game).toMatchObject({ foxesFooled, hare: { cell: game.map.start } });
      expect(game.map.cells[cellAt(game.map, 0, 4)]).toBe(AIR);
    }
  });

  it('is hurt by a snowball, except in sunshine', () => {
    for (const [first, left] of [
      ['imp', 2],
      ['sun', 3],
    ] as const) {
      const game = start();
      place(game, first, 2, 1);
      place(game, 'snowball', 3, 1);
      hop(game, RIGHT, RIGHT);
      expect(game.lives.left).toBe(left);
    }
  });
});

it('has an imp freeze the blocks that it lands on', () => {
  const game = start();
  game.growth.fill(1);
  place(game, 'imp', 2, 2, 0);
  playFor(game, 15);
  expect(game.blocksLeft).toBe(1);
});

describe.each(Object.entries(MAPS))('the map %s', (_name, mapText) => {
  it.each([1, 5])('is cleared by the best bot as level %i', (level) => {
    const game = start(level, mapText);
    const bot = Pyramid.bot(game, 5);
    while (game.level === level && !game.over && game.tick < 5000) game.update(bot());
    expect(game.level).toBe(level + 1);
  });

  it('leaves the summit safe for five seconds, but not for ever', () => {
    const game = start(12, mapText);
    playFor(game, 150);
    expect(game.lives.left).toBe(3);
    expect(verifyRun(Pyramid, Array(4000).fill(0), { mapText })).toMatchObject({ over: true, score: 0 });
  });
});

it.each([
  ['pooo.o', 'column 6: No hops lead'],
  ['oooooooooop', 'column 11: The "p" is the summit'],
  ['pooo', 'at least 10 blocks'],
])('refuses the map %s', (mapText, message) => {
  expect(() => new Pyramid(1, mapText)).toThrow(message);
});

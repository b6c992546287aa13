import { findPath, floodFill, stepsBetween } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, DOWN, RIGHT, Rng, verifyRun } from '../../../index.ts';
import { playFor } from '../../../testing/kinds/arcade/play-for.ts';
import { blastOf, FLAME_TICKS, FLOOR, FUSE_TICKS, HAY, STONE } from '../shared/fire.ts';
import Blast from './index.ts';
import { Spook } from './spooks.ts';
import { HEAD_START, layYard, MAPS } from './yard.ts';

/** A slime that is walled in, so that it stays put. */
function pen(game: Blast, cell: number, walls: number[]) {
  for (const wall of walls) game.map.cells[wall] = HAY;
  game.spooks.push(new Spook(game.map, cell, 1, 0));
}

/** The first map, 11 wide, in play with no hay, and with one spook shut in the far corner. */
function bare() {
  const game = new Blast(1);
  while (game.phase !== 'play') game.update(0);
  for (const [cell, kind] of game.map.cells.entries()) if (kind === HAY) game.map.cells[cell] = FLOOR;
  game.yard.prizes = [];
  game.spooks = [];
  pen(game, 120, [109, 119]);
  return game;
}

describe('a pumpkin', () => {
  it('burns along rows and columns, up to a stone or into the first hay', () => {
    const { map } = bare();
    map.cells[25] = HAY;
    expect(blastOf(map, 23, 4)).toEqual([23, 24, 25, 22]);
  });

  it('takes a life from a witch who stays, and spares one round the corner', () => {
    const [stays, hides] = [bare(), bare()];
    for (const game of [stays, hides]) game.update(A);
    playFor(hides, 16, RIGHT);
    playFor(hides, 9, DOWN);
    for (const game of [stays, hides]) playFor(game, FUSE_TICKS);
    expect([stays.lives.left, hides.lives.left]).toEqual([2, 3]);
  });

  it('sets off others, and a spook at the end of the chain is worth that many times more', () => {
    const game = bare();
    pen(game, 50, [39, 51, 61]);
    for (const [cell, fuse] of [
      [44, 1],
      [46, 60],
      [48, 60],
    ])
      game.pumpkins.push({ cell, fuse, reach: 2, link: 1 });
    game.pumpkins.push({ cell: 49, fuse: 60, reach: 1, link: 1 });
    playFor(game, 8);
    expect(game).toMatchObject({ longestChain: 3, banished: 1, score: 300 });
  });

  it('does not reach behind hay, even in a chain', () => {
    const game = bare();
    pen(game, 50, [39, 49, 51, 61]);
    for (const cell of [47, 48]) game.pumpkins.push({ cell, fuse: cell - 46, reach: 5, link: 1 });
    playFor(game, FLAME_TICKS + 3);
    expect([game.banished, game.map.cells[49]]).toEqual([0, FLOOR]);
  });

  it('is planted two at a time, until a prize allows more', () => {
    const game = bare();
    const plantThree = () => {
      game.pumpkins = [];
      for (const mask of [0, A, ...Array(9).fill(RIGHT), A, ...Array(9).fill(RIGHT), A]) game.update(mask);
      return game.pumpkins.length;
    };
    expect(plantThree()).toBe(2);
    game.yard.prizes = [{ kind: 'pumpkin', cell: game.witch.nearest }];
    expect(plantThree()).toBe(3);
  });
});

it('opens the door only when every spook has gone', () => {
  const game = bare();
  game.witch.placeAt(game.yard.door);
  game.update(0);
  expect(game.phase).toBe('play');
  game.spooks = [];
  game.update(0);
  expect(game).toMatchObject({ phase: 'clear', score: 1500 });
});

it('ends by the clock for a player who does nothing', () => {
  expect(verifyRun(Blast, Array(8000).fill(0), { seed: 3 })).toMatchObject({ over: true, score: 0 });
});

describe.each(Object.entries(MAPS))('the map %s', (_name, mapText) => {
  it('starts far from the spooks, and can be dug right through from shelter, on 30 seeds', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { map, lairs, door, prizes } = layYard(mapText, 1 + (seed % 12), 8, new Rng(seed));
      const isFloor = (cell: number) => map.cells[cell] === FLOOR;
      expect(Math.min(...lairs.map((cell) => stepsBetween(map, cell, map.start)))).toBeGreaterThanOrEqual(
        HEAD_START,
      );
      expect([door, ...prizes.map(({ cell }) => cell)].every((cell) => map.cells[cell] === HAY)).toBe(true);
      const reach = 2 + (seed % 4);
      for (let dug = true; dug; ) {
        dug = false;
        for (const origin of floodFill(map, map.start, isFloor)) {
          const blast = blastOf(map, origin, reach);
          if (blast.every(isFloor) || !findPath(map, origin, (cell) => !blast.includes(cell), isFloor))
            continue;
          for (const cell of blast) map.cells[cell] = FLOOR;
          dug = true;
        }
      }
      expect(floodFill(map, map.start, isFloor)).toHaveLength(
        map.cells.filter((kind) => kind !== STONE).length,
      );
    }
  });

  it('is cleared by the best bot', () => {
    const game = new Blast(1, mapText);
    const bot = Blast.bot(game, 5);
    while (game.level === 1 && !game.over) game.update(bot());
    expect(game.level).toBe(2);
  });
});

it.each([
  [`p${'.'.repeat(20)}`, 'line 1, column 1: The start needs a corner'],
  ['p..\n...', 'The spooks need 16 cells'],
])('refuses the map %j', (mapText, message) => {
  expect(() => new Blast(1, mapText)).toThrow(message);
});

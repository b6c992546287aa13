import { shot } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, Rng, verifyRun } from '../../../index.ts';
import { playFor } from '../../../testing/kinds/arcade/play-for.ts';
import { BAT_Y, CEILING, LEFT_WALL, RIGHT_WALL } from './field.ts';
import Bricks from './index.ts';
import { pearlAt } from './pearl.ts';
import { TRAPPED_TICKS } from './rally.ts';
import { MAPS } from './reef.ts';
import type { PrizeKind } from './words.ts';

const DOWNWARDS = Math.PI;

/** A game with one pearl, rising just under the last brick of its map. */
function underLastBrick(map: string) {
  const game = new Bricks(1, map);
  const { x, y } = game.bricks[game.bricks.length - 1];
  game.pearls = [pearlAt({ x, y: y + 9 }, 0)];
  return game;
}

function give(game: Bricks, kind: PrizeKind) {
  game.prizes.push({ ...shot(game.bat, { width: 9, height: 9 }), kind });
  game.update(0);
}

describe('the bat', () => {
  it('sends the pearl wider, the farther out it lands', () => {
    const slopes = [-18, -8, 0, 8, 18].map((offset) => {
      const game = new Bricks(1);
      game.pearls = [pearlAt({ x: game.bat.x + offset, y: BAT_Y - 8 }, DOWNWARDS)];
      playFor(game, 2);
      return Math.round((10 * game.pearls[0].vx) / -game.pearls[0].vy) + 0;
    });
    expect(slopes).toEqual([-13, -4, 0, 4, 13]);
  });

  it('serves on a press', () => {
    const game = new Bricks(1);
    playFor(game, game.waves.rest);
    expect(game.pearls).toEqual([]);
    game.update(A);
    expect(game.pearls).toHaveLength(1);
  });

  it('loses a life only with the last pearl', () => {
    const game = new Bricks(1);
    game.pearls = [0, 30].map((height) => pearlAt({ x: 20, y: BAT_Y - height }, DOWNWARDS));
    playFor(game, 14);
    expect([game.pearls.length, game.lives.left]).toEqual([1, 3]);
    playFor(game, 14);
    expect([game.pearls.length, game.lives.left]).toEqual([0, 2]);
  });

  it('ends an idle run', () => {
    expect(verifyRun(Bricks, new Array(10_000).fill(0), { seed: 1 }).over).toBe(true);
  });
});

describe('bricks', () => {
  it('a shell cracks before it breaks', () => {
    const game = underLastBrick('s');
    playFor(game, 3);
    expect([game.bricks[0].cracked, game.score]).toEqual([true, 0]);
  });

  it('urchins set each other off, and the chain multiplies', () => {
    const game = underLastBrick('r.xruu');
    playFor(game, 1);
    expect(game.bricks.map(({ kind }) => kind)).toEqual(['r', 'x']);
    expect(game.score).toBe(10 + 10 + 20);
  });

  it('a level ends when only rock is left', () => {
    const game = underLastBrick('xr');
    playFor(game, 1);
    expect([game.level, game.bricks.length]).toEqual([2, 2]);
  });

  it('a comet goes through shells, but not rock', () => {
    const game = underLastBrick('rx\n.s\n.s');
    give(game, 'comet');
    playFor(game, 12);
    expect(game.bricks.map(({ kind }) => kind)).toEqual(['r', 'x']);
    expect(game.pearls[0].vy).toBeGreaterThan(0);
  });

  it('other prizes add pearls, width, darts and a life', () => {
    const game = new Bricks(1);
    for (const kind of ['triple', 'wide', 'darts', 'life'] as const) give(game, kind);
    playFor(game, 30);
    expect([game.pearls.length, game.bat.width, game.darts.length, game.lives.left]).toEqual([2, 56, 2, 4]);
  });

  it.each([
    ['xx', 'line 1, column 1: The map needs a brick'],
    ['xxx\nxrx\nxxx', 'line 2, column 2: Rocks shut this brick off'],
    ['r\nxxxxxxxxxxxx', 'line 1, column 1: Rocks shut this brick off'],
    ['r'.repeat(13), 'line 1, column 13'],
  ])('the map %j is refused', (map, message) => {
    expect(() => new Bricks(1, map)).toThrow(message);
  });
});

describe('on any seed', () => {
  it('a pearl at top speed stays out of every wall and brick', () => {
    const faults = [];
    for (let seed = 0; seed < 21; seed++) {
      const game = new Bricks(seed, Object.values(MAPS)[seed % 7]);
      game.waves.number = 50;
      const bot = Bricks.bot(game, 5);
      for (let tick = 0; tick < 600; tick++) {
        const { mask, axes } = bot() as { mask: number; axes: number[] };
        game.update(mask, axes);
        for (const { x, y } of game.pearls) {
          const isInside = game.bricks.some(
            (brick) => Math.abs(brick.x - x) < 9 && Math.abs(brick.y - y) < 6,
          );
          if (isInside || x < LEFT_WALL || x > RIGHT_WALL || y < CEILING) faults.push({ seed, tick });
        }
      }
      expect(game.broken).toBeGreaterThan(0);
    }
    expect(faults).toEqual([]);
  });

  it('a pearl comes down again from a cell of rock, whatever its heading', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = new Bricks(seed, 'xxx.r\nx.x..\nxxx..');
      const caged = pearlAt({ x: 88, y: CEILING + 13.5 }, seed === 0 ? 0 : new Rng(seed).float(0, 7));
      game.pearls = [caged];
      playFor(game, TRAPPED_TICKS);
      expect(game.pearls).not.toContain(caged);
      expect([game.pearls[0].y > BAT_Y - 10, game.lives.left]).toEqual([true, 3]);
    }
  });
});

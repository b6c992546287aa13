import { shot } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, Rng, verifyRun } from '../../index.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { bubbleAt, float, SIZES, STRANDED_TICKS } from './bubble.ts';
import Bubbles from './index.ts';
import { CEILING, FLOOR_Y, LEFT_WALL, MAPS, RIGHT_WALL, readRoom, roomOf } from './room.ts';
import type { PrizeKind } from './words.ts';

function begun(map = '') {
  const game = new Bubbles(1, map);
  playFor(game, game.waves.rest - 1);
  game.lives.safe = 0;
  return game;
}

/** A game whose bubbles hang still, so that a hook meets only what is straight above. */
function frozen(map: string) {
  const game = begun(map);
  game.frozen = 9999;
  return game;
}

function fire(game: Bubbles, ticks = 50) {
  game.update(A);
  playFor(game, ticks);
}

function give(game: Bubbles, kind: PrizeKind) {
  game.prizes.push({ ...shot(game.witch, { width: 9, height: 9 }), kind, ticks: 9 });
  game.update(0);
}

function dropOnWitch(game: Bubbles) {
  game.bubbles.push(bubbleAt(game.witch, 0, 1, 1));
  game.update(0);
}

describe('the hook', () => {
  it('splits a bubble into two smaller ones that part', () => {
    const game = frozen('3\n.\n.\np');
    fire(game);
    expect(game.bubbles.map(({ size, vx }) => [size, Math.sign(vx)])).toEqual([
      [1, -1],
      [1, 1],
    ]);
  });

  it('scores more for each pop of one size in a row, and clears the room with the last', () => {
    const game = frozen('1\n1\n1\n.\np');
    fire(game);
    fire(game);
    expect(game.score).toBe(40 + 80);
    fire(game);
    expect(game.level).toBe(2);
  });

  it('breaks glass, and stops at stone', () => {
    const game = frozen('1\nx\ng\n.\np');
    for (let count = 0; count < 3; count++) fire(game);
    expect([game.shelves.map(({ isGlass }) => isGlass), game.popped]).toEqual([[false], 0]);
  });

  it('is one at a time, or two as twins, and hangs as an anchor', () => {
    const game = frozen('1..\n.p.');
    for (let count = 0; count < 3; count++) fire(game, 2);
    expect(game.hooks).toHaveLength(1);
    give(game, 'twin');
    give(game, 'anchor');
    playFor(game, 100);
    expect(game.hooks.map(({ hung }) => hung > 0)).toEqual([true, true]);
  });

  it('pops a bubble that crosses its rope in one tick', () => {
    const game = begun();
    fire(game, 30);
    game.bubbles.push({ ...bubbleAt({ x: game.witch.x - 30, y: 150 }, 0, 1, 1), vx: 60 });
    game.update(0);
    expect(game.popped).toBe(1);
  });
});

describe('the witch', () => {
  it('loses her ward, and then one life for one accident', () => {
    const game = begun();
    give(game, 'ward');
    dropOnWitch(game);
    expect([game.has.ward, game.lives.left]).toEqual([false, 3]);
    game.lives.safe = 0;
    dropOnWitch(game);
    dropOnWitch(game);
    expect(game.lives.left).toBe(2);
  });

  it('loses a life to the clock, and so cannot idle', () => {
    const game = begun();
    game.clock = 1;
    game.update(0);
    expect(game.lives.left).toBe(2);
    expect(verifyRun(Bubbles, new Array(9000).fill(0)).over).toBe(true);
  });
});

it.each([
  ['1x\n..', 'line 1, column 2: A shelf this low would pin'],
  ['xx\n..\n..', 'line 1, column 1: The map needs a bubble'],
  ['1.\npx', 'line 2, column 2: Keep the last row clear'],
  ['44441\n.', 'line 1, column 5: These would split into over 32'],
])('the map %j is refused', (map, message) => {
  expect(() => new Bubbles(1, map)).toThrow(message);
});

describe('on any seed', () => {
  it('no room hurts a witch who stands still for its first second', () => {
    for (let seed = 0; seed < 70; seed++) {
      const game = new Bubbles(seed, Object.values(MAPS)[seed % 7]);
      playFor(game, game.waves.rest + 60);
      expect(game.lives.left).toBe(3);
    }
  });

  it('no bubble is pinned in place for long, however the shelves lie', () => {
    const pinned = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const rng = new Rng(seed);
      const row = () => Array.from({ length: 13 }, () => rng.pick('x....')).join('');
      const { shelves } = roomOf(readRoom(['1', ...Array.from({ length: 7 }, row), '.', '.'].join('\n')), 1);
      const bubble = bubbleAt({ x: rng.float(0, 224), y: 40 }, seed % SIZES.length, 1, 1.5);
      let still = 0;
      for (let tick = 0; tick < 1200; tick++) {
        float(bubble, shelves, 1.5);
        still = Math.abs(bubble.x - bubble.fromX) + Math.abs(bubble.y - bubble.fromY) < 0.1 ? still + 1 : 0;
        if (still > STRANDED_TICKS) pinned.add(seed);
      }
    }
    expect([...pinned]).toEqual([]);
  });

  it('a bubble stays in the room and out of the shelves, and keeps coming back to the floor', () => {
    const sealed = `1\n.\n.\n${'x'.repeat(13)}\n.\n.`;
    const faults = [];
    for (let seed = 0; seed < 64; seed++) {
      const rng = new Rng(seed);
      const { shelves } = roomOf(readRoom([...Object.values(MAPS), sealed][seed % 8]), 1);
      const pace = rng.float(1, 4);
      const bubble = bubbleAt({ x: rng.float(0, 224), y: 40 }, rng.int(SIZES.length), 1, pace);
      let isClear = true;
      for (let tick = 0; tick < 1000; tick++) {
        float(bubble, shelves, pace);
        const { x, y, fromY, aloft } = bubble;
        // One that was stranded may still be among the shelves that it fell through.
        isClear &&= aloft <= STRANDED_TICKS;
        const crosses = shelves.some((shelf) => Math.abs(shelf.x - x) < 8 && fromY < shelf.y !== y < shelf.y);
        const isOut = x < LEFT_WALL || x > RIGHT_WALL || y < CEILING || y > FLOOR_Y;
        if (isOut || (isClear && crosses) || aloft > STRANDED_TICKS + 200) faults.push({ seed, tick });
      }
    }
    expect(faults).toEqual([]);
  });
});

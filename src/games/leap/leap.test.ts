import { A, DOWN, LEFT, RIGHT } from 'coinop';
import { describe, expect, it } from 'vitest';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import Leap from './index.ts';
import { LEVELS } from './levels.ts';
import { BUFFER_TICKS, COYOTE_TICKS, isDoomed, moveSquirrel, type Squirrel, squirrelOn } from './squirrel.ts';
import { canReach, GOLDEN_PER_LEVEL, POINTS } from './trail.ts';

/** Ground at a height of 160 that ends at 160, with planks at 112. */
const LEDGE = {
  ...LEVELS[0],
  tileTypeAt: () => undefined,
  terrain: {
    tileWidth: 16,
    tileHeight: 16,
    at: (column, row) =>
      row === 10 && column < 10 ? 'solid' : row === 7 && column < 0 ? 'platform' : undefined,
  },
};

function hold(squirrel: Squirrel, mask: number, ticks: number) {
  return Array.from({ length: ticks }, () => moveSquirrel(squirrel, mask, LEDGE));
}

function started(seed = 1) {
  const game = new Leap(seed);
  while (!game.playing) game.update(0);
  return game;
}

describe('the squirrel', () => {
  it('jumps higher the longer the button is held, from one tile to three', () => {
    const heights = [1, 6, 12, 30].map((ticks) => {
      const squirrel = squirrelOn({ x: 50, y: 160 });
      do moveSquirrel(squirrel, ticks-- > 0 ? A : 0, LEDGE);
      while (squirrel.vy < 0);
      return Math.round(153 - squirrel.y);
    });
    expect(heights).toEqual([...new Set(heights)].sort((a, b) => a - b));
    expect([heights[0] >> 4, heights[3] >> 4]).toEqual([1, 3]);
  });

  it.each([
    [COYOTE_TICKS - 1, ['jump']],
    [COYOTE_TICKS, [undefined]],
  ])('that has been off a ledge for %i ticks gets %j from a press', (ticks, outcome) => {
    const squirrel = squirrelOn({ x: 150, y: 160 });
    while (squirrel.grounded) hold(squirrel, RIGHT, 1);
    hold(squirrel, RIGHT, ticks - 1);
    expect(hold(squirrel, A, 1)).toEqual(outcome);
  });

  it.each([
    [BUFFER_TICKS - 1, 1],
    [BUFFER_TICKS, 0],
  ])('whose button is pressed %i ticks too early jumps %i times', (early, jumps) => {
    const falling = () => ({ ...squirrelOn({ x: 50, y: 60 }), grounded: false });
    const firstOnGround = hold(falling(), 0, 60).indexOf('land') + 1;
    const squirrel = falling();
    hold(squirrel, 0, firstOnGround - early);
    expect(hold(squirrel, A, 200).filter((sound) => sound === 'jump')).toHaveLength(jumps);
  });

  it('jumps up through planks, and drops through them', () => {
    const squirrel = squirrelOn({ x: -50, y: 160 });
    hold(squirrel, A, 60);
    expect(squirrel.y).toBe(105);
    hold(squirrel, DOWN, 60);
    expect(squirrel.y).toBe(153);
  });
});

describe('a run', () => {
  it.each([
    ['beetle', 'above', 3, POINTS.stomp],
    ['beetle', 'beside', 2, 0],
    ['hedgehog', 'above', 2, 0],
  ])('that meets a %s from %s has %i lives and %i points', (kind, side, lives, score) => {
    const game = started();
    const { x, y } = game.squirrel;
    game.foes = [{ kind, x: x + (side === 'above' ? 0 : 20), y, across: 0, down: 0, ticks: 1, lead: 0 }];
    if (side === 'above') game.squirrel.y -= 30;
    for (let tick = 0; tick < 20; tick++) game.update(side === 'above' ? 0 : RIGHT);
    expect([game.lives.left, game.score]).toEqual([lives, score]);
  });

  it('starts again from a flag that was passed, with more time if that ran out', () => {
    const game = started();
    const [flag] = game.course.objects('flag');
    game.squirrel = squirrelOn({ x: flag.x + 20, y: flag.y });
    game.ticksLeft = 5;
    for (let tick = 0; tick < 100; tick++) game.update(0);
    expect([game.lives.left, game.squirrel.x, game.playing]).toEqual([2, flag.x, true]);
  });

  it('has golden acorns and foes that depend on the seed', () => {
    const games = [1, 2, 3, 4, 5, 6].map((seed) => new Leap(seed));
    const golden = games.map(({ acorns }) =>
      acorns
        .filter((acorn) => acorn.golden)
        .map(({ x }) => x)
        .sort(),
    );
    expect(golden.map((places) => places.length)).toEqual(games.map(() => GOLDEN_PER_LEVEL));
    expect(new Set(golden.map(String)).size).toBeGreaterThan(2);
    expect(new Set(games.map(({ foes }) => JSON.stringify(foes))).size).toBe(games.length);
  });

  it.each([1, 2, 3])('is won by the best bot on seed %i, ahead of the weakest', (seed) => {
    const [weak, best] = [1, 5].map((level) => playBot(Leap, { seed }, { level, ticks: 20_000 }));
    expect(best.won).toBe(true);
    expect(weak.score).toBeLessThan(best.score);
  });
});

it.each(LEVELS.map((level) => [level.map.name, level] as const))(
  'every acorn of %s can be taken and lived through',
  (_, level) => {
    const left = new Set(level.objects('acorn', 'golden'));
    const spots = [squirrelOn(level.objects('start')[0])];
    const known = new Set<string>();
    const moves = [LEFT, RIGHT].flatMap((way) =>
      [0, 8, 99].flatMap((held) => [4, 20, 99].map((steer) => ({ way, held, steer }))),
    );
    for (const spot of spots) {
      for (const { way, held, steer } of moves) {
        const squirrel = { ...spot, jumpHeld: false };
        const taken = [];
        for (
          let tick = 0;
          tick < 200 && (tick < 6 || !squirrel.grounded) && !isDoomed(squirrel, level);
          tick++
        ) {
          moveSquirrel(squirrel, (tick < steer ? way : 0) | (tick < held ? A : 0), level);
          for (const acorn of left) if (canReach(squirrel, acorn)) taken.push(acorn);
        }
        if (!squirrel.grounded || isDoomed(squirrel, level)) continue;
        for (const acorn of taken) left.delete(acorn);
        const key = `${squirrel.x >> 3} ${squirrel.y}`;
        if (!known.has(key)) spots.push(squirrel);
        known.add(key);
      }
    }
    expect([...left].map(({ type, x, y }) => `${type} ${x} ${y}`)).toEqual([]);
  },
);

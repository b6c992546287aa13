import { body, cellsWhere, DIRECTIONS, distance, floodFill, stepsBetween } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, DOWN, LEFT, RIGHT, Rng, UP, verifyRun } from '../../index.ts';
import { POINTS, SQUARES, squareAt } from './cloth.ts';
import Claim from './index.ts';
import { hatchMoths } from './moths.ts';

function start(seed = 1) {
  const game = new Claim(seed);
  game.startFrom(15);
  while (game.phase !== 'play') game.update(0);
  return game;
}

/** Moves the needle some points each way, with no scissors and with moths held at the given places. */
function sew(game: Claim, legs: number[][], moths = [[20, 20]]) {
  for (const [mask, points] of legs) {
    for (let left = points; left > 0 && game.phase === 'play'; ) {
      game.scissors = [];
      game.moths = moths.map(([x, y]) => ({ ...body(x, y), kind: 'dusty', curve: 0 }));
      const from = game.needle.cell;
      game.update(mask);
      if (game.needle.progress === 0 || game.needle.cell !== from) left--;
    }
  }
  return game;
}

const box = (extra = 0) => [
  [UP | extra, 5],
  [RIGHT | extra, 4],
  [DOWN | extra, 5],
];

describe('a seam', () => {
  it('patches the side with no moth, for double if it was sewn slowly', () => {
    expect(sew(start(), box())).toMatchObject({ cloth: { covered: 20 }, score: 40, thread: [] });
    expect(sew(start(), box(A))).toMatchObject({ cloth: { covered: 20 }, score: 80 });
  });

  it('clears the level when the moth is shut in a small part', () => {
    const game = sew(
      start(),
      [
        [UP, 8],
        [RIGHT, 15],
      ],
      [[150, 175]],
    );
    expect(game).toMatchObject({ phase: 'clear', cloth: { covered: 840 }, clearBonus: 1000 + 12 * 200 });
  });

  it('traps a moth on its smaller side', () => {
    const game = sew(
      start(),
      [
        [UP, 8],
        [RIGHT, 15],
      ],
      [
        [150, 175],
        [20, 20],
      ],
    );
    expect(game).toMatchObject({ trapped: 1, cloth: { covered: 120 }, score: 120 * 2 * 2 + 1500 });
  });

  it('can be unpicked, but not crossed', () => {
    const game = sew(start(), [
      [UP, 4],
      [RIGHT, 2],
      [DOWN, 2],
      [LEFT, 5],
    ]);
    expect(game.thread).toHaveLength(10);
    sew(game, [
      [RIGHT, 1],
      [UP, 2],
      [LEFT, 2],
      [DOWN, 4],
    ]);
    expect(game).toMatchObject({ thread: [], cloth: { covered: 0 } });
  });

  it('unravels from a bite, which costs a life unless the needle reaches the rim first', () => {
    const bitten = (points: number) => sew(sew(start(), [[UP, points]]), [[UP, 1]], [[93, 183]]);
    expect(sew(bitten(26), [[UP, 5]])).toMatchObject({ lives: { left: 3 }, cloth: { covered: 480 } });
    expect(sew(bitten(8), [[UP, 23]])).toMatchObject({ lives: { left: 2 }, cloth: { covered: 0 } });
  });
});

it('keeps the bare part in one piece with one rim, and everyone where they belong, whatever is pressed', () => {
  let patches = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const game = start(seed);
    const rng = new Rng(seed, 9);
    let mask = 0;
    while (game.tick < 1500) {
      game.lives.left = 3;
      if (rng.chance(0.2)) mask = rng.pick(DIRECTIONS) | rng.pick([0, A]);
      game.update(mask);
      const { cloth, thread, needle, moths } = game;
      const isWhole = thread.every(
        (point, index) => index === 0 || stepsBetween(POINTS, point, thread[index - 1]) === 1,
      );
      const isPlaced = thread.length > 0 || needle.progress > 0 || cloth.isOnRim(needle.cell);
      if (!isWhole || !isPlaced || !moths.every((moth) => cloth.isBare(squareAt(moth)))) {
        expect.fail(`Something is out of place on seed ${seed}, tick ${game.tick}.`);
      }
    }
    const { cloth } = game;
    const bare = floodFill(SQUARES, squareAt(game.moths[0]), (square) => cloth.isBare(square));
    expect(bare).toHaveLength(cloth.squares.length - cloth.covered);
    const rim = cellsWhere(POINTS, (point) => cloth.isOnRim(point));
    const exits = rim.map((point) => DIRECTIONS.filter((way) => cloth.bareSides(point, way) === 1).length);
    expect(new Set(exits)).toEqual(new Set([2]));
    patches += cloth.patches.length;
  }
  expect(patches).toBeGreaterThan(30);
});

it('starts every level with the moths far away', () => {
  const { needle } = start();
  const moths = Array.from({ length: 200 }, (_, seed) => hatchMoths(1 + (seed % 10), new Rng(seed))).flat();
  expect(Math.min(...moths.map((moth) => distance(moth, needle)))).toBeGreaterThan(100);
});

it.each([1, 2, 3])('is cleared by the best bot on seed %i', (seed) => {
  const game = start(seed);
  const bot = Claim.bot(game, 5);
  while (game.level === 1 && !game.over) game.update(bot());
  expect(game.level).toBe(2);
});

it('gives a player who does nothing five safe seconds, and then an end', () => {
  const idle = start();
  for (let tick = 0; tick < 150; tick++) idle.update(0);
  expect(idle.lives.left).toBe(3);
  expect(verifyRun(Claim, Array(2000).fill(0))).toMatchObject({ over: true, score: 0 });
});

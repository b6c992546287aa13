import { DIRECTIONS } from 'coinop/kit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOWN, LEFT, RIGHT, UP, verifyRun } from '../../index.ts';
import Merge from './index.ts';
import { numberOf, slide } from './sky.ts';

const board = (...ranks: number[]) => [...ranks, ...new Array<number>(16 - ranks.length).fill(0)];
const total = (ranks: number[]) => ranks.reduce((sum, rank) => sum + (rank ? numberOf(rank) : 0), 0);

function play(game: Merge, ranks: number[], direction: number) {
  game.ranks = ranks;
  game.update(0);
  game.update(direction);
  return game;
}

describe('a move', () => {
  it.each([
    [[1, 1, 1, 1], LEFT, [2, 2, 0, 0]],
    [[1, 1, 2, 0], LEFT, [2, 2, 0, 0]],
    [[2, 1, 1, 0], LEFT, [2, 2, 0, 0]],
    [[1, 1, 1, 0], RIGHT, [0, 0, 1, 2]],
    [[1, 0, 0, 1], RIGHT, [0, 0, 0, 2]],
    [[1, 2, 1, 0], RIGHT, [0, 1, 2, 1]],
  ])('merges each tile of %j once at most', (row, direction, after) => {
    expect(slide(board(...row), direction).ranks).toEqual(board(...after));
  });

  it('keeps the total, and is legal just when it changes the board', () => {
    const boards = fc.array(fc.nat(3), { minLength: 16, maxLength: 16 });
    const property = fc.property(boards, fc.constantFrom(...DIRECTIONS), (before, direction) => {
      const { ranks, isLegal } = slide(before, direction);
      expect(total(ranks)).toBe(total(before));
      expect(isLegal).toBe(ranks.join() !== before.join());
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('adds the tile that was shown, and none if nothing moved', () => {
    const game = play(new Merge(1), board(3), UP);
    expect(game.ranks).toEqual(board(3));
    const { nextRank } = game;
    game.update(DOWN);
    expect([total(game.ranks), game.ranks[game.born]]).toEqual([8 + numberOf(nextRank), nextRank]);
  });

  it('never waits for the last one to be drawn', () => {
    const game = play(new Merge(1), board(3), DOWN);
    game.update(UP);
    expect(game.moves).toBe(2);
  });
});

describe('a run', () => {
  it('multiplies a streak, until a move merges nothing', () => {
    const game = new Merge(1);
    const scores = [1, 1, 1, 1, 2, 1].map((other) => play(game, board(1, other), RIGHT).score);
    expect(scores).toEqual([4, 8, 12, 20, 20, 24]);
  });

  it('adds time for the first 32 only', () => {
    const game = new Merge(1);
    for (const _ of [1, 2]) play(game, board(4, 4), LEFT);
    expect([game.level, game.ticksLeft]).toEqual([2, 115 * 30 - 4]);
  });

  it('ends when nothing can move', () => {
    const game = play(new Merge(1), [0, 3, 4, 5, 6, 7, 8, 9, 3, 4, 5, 6, 6, 7, 8, 9], LEFT);
    expect([game.over, game.legal]).toEqual([true, 0]);
  });

  it('ends on the clock, unless it is calm', () => {
    const idle = new Array(100 * 30).fill(0);
    expect(verifyRun(Merge, idle)).toMatchObject({ over: true, ticks: 90 * 30 });
    expect(verifyRun(Merge, idle, { opts: { timed: false } }).over).toBe(false);
  });
});

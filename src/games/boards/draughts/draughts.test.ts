import { describe, expect, it } from 'vitest';
import { countLines, dragOver, setUp, tapCells } from '../shared/fixtures/play.ts';
import type { Move } from '../shared/rules.ts';
import Draughts from './index.ts';
import { type Pond, RULES } from './rules.ts';

/** A position from its pieces by cell, with the first side to move. */
function pondOf(pieces: Record<number, number>): Pond {
  return { cells: RULES.start.cells.map((_, cell) => pieces[cell] ?? 0), turn: 1, past: [] };
}

const after = (pond: Pond, moves: Move[]) => moves.reduce(RULES.play, pond);

describe('the rules', () => {
  it("have the move counts of Aart Bik's perft table", () => {
    expect(countLines(RULES, 7)).toEqual([7, 49, 302, 1469, 7361, 36768, 179740]);
  });

  it('force a capture to its end, but not the longest, and never backwards by a man', () => {
    const pond = pondOf({ 42: 1, 62: 1, 33: -1, 35: -1, 21: -1, 51: -1 });
    expect(RULES.moves(pond)).toEqual([
      [42, 24],
      [42, 28, 14],
    ]);
  });

  it('end a move when a man is crowned', () => {
    const pond = pondOf({ 17: 1, 10: -1, 12: -1 });
    expect(RULES.moves(pond)).toEqual([[17, 3]]);
    expect(RULES.play(pond, [17, 3]).cells[3]).toBe(2);
  });

  it('let a king leap round to where it began', () => {
    const pond = pondOf({ 51: 2, 42: -1, 26: -1, 28: -1, 44: -1 });
    expect(RULES.moves(pond)).toEqual([
      [51, 33, 19, 37, 51],
      [51, 37, 19, 33, 51],
    ]);
    expect(RULES.play(pond, [51, 33, 19, 37, 51]).cells).toEqual(pondOf({ 51: 2 }).cells);
  });

  it('make a blocked side lose', () => {
    const pond = pondOf({ 56: 1, 49: -1, 42: -1 });
    expect([RULES.moves(pond), RULES.outcome(pond)]).toEqual([[], -1]);
  });

  it('draw on a third repetition, and after forty quiet moves each', () => {
    const kings = pondOf({ 56: 2, 7: -2 });
    const thereAndBack = [
      [56, 49],
      [7, 14],
      [49, 56],
      [14, 7],
    ];
    const twice = after(kings, thereAndBack);
    expect(RULES.moves(twice)).not.toEqual([]);
    const thrice = after(twice, thereAndBack);
    expect([RULES.moves(thrice), RULES.outcome(thrice)]).toEqual([[], 0]);
    const weary = { ...kings, past: new Array(79).fill(RULES.start.cells) };
    expect(RULES.moves(weary)).toEqual([[56, 49]]);
    expect(RULES.moves(RULES.play(weary, [56, 49]))).toEqual([]);
  });
});

describe('taps', () => {
  const forked = () => setUp(new Draughts(1), pondOf({ 58: 1, 51: -1, 35: -1, 37: -1 }));

  it('may change their mind about the frog', () => {
    const game = new Draughts(1);
    tapCells(game, 40, 44, 37);
    expect(game.last?.move).toEqual([44, 37]);
  });

  it.each([[[58, 44, 30]], [[58, 30]], [[58, 44, 58, 30]]])('choose between leaps by %j', (cells) => {
    const game = forked();
    tapCells(game, ...cells);
    expect([game.last?.move, game.score]).toEqual([[58, 44, 30], 60]);
  });

  it('find the second side at the bottom of the screen', () => {
    const game = setUp(new Draughts(0), RULES.play(RULES.start, [40, 33]));
    game.side = -1;
    expect(game.placeOf(1).y).toBeGreaterThan(game.placeOf(62).y);
    tapCells(game, 23, 30);
    expect(game.last?.move).toEqual([23, 30]);
  });
});

describe('a dragged frog', () => {
  const FORK = pondOf({ 42: 1, 62: 1, 33: -1, 35: -1, 21: -1, 51: -1 });

  it.each([
    ['moves to the pad where it is let go', RULES.start, [42, 33, 35], [42, 35], []],
    ['stays chosen if that is out of reach', RULES.start, [42, 26], undefined, [42]],
    ['stays chosen if that is another frog', RULES.start, [42, 44], undefined, [42]],
    ['leaps all the way to the end of a chain', FORK, [42, 14], [42, 28, 14], []],
  ])('%s', (_, pond, cells, move, chosen) => {
    const game = setUp(new Draughts(1), pond);
    dragOver(game, ...cells);
    expect(game.last).toBeNull();
    game.update(0);
    expect([game.last?.move, game.chosen, game.isCarrying]).toEqual([move, chosen, false]);
  });
});

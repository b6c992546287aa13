import { expect, it } from 'vitest';
import { A, LEFT, Rng } from '../../../index.ts';
import { cellsOf, countLines, randomGame, setUp, tapCells } from '../shared/fixtures/play.ts';
import Reversi from './index.ts';
import { RULES } from './rules.ts';

const board = (...rows: string[]) => cellsOf(rows.join('').padEnd(64, '.'));

it("has the move counts of Aart Bik's perft table", () => {
  expect(countLines(RULES, 8)).toEqual([4, 12, 56, 244, 1396, 8200, 55092, 390216]);
});

it('turns every closed ray, and neither an open one nor one round the edge', () => {
  const cells = board('.oox...o', 'oo.....x', 'x.o.....');
  expect(RULES.play({ cells, turn: 1 }, [0]).cells).toEqual(board('xxxx...o', 'xo.....x', 'x.o.....'));
  expect(RULES.moves({ cells: board('......xo'), turn: 1 })).toEqual([[]]);
});

it('adds one disc a move, and is won by whoever has more', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { moves, positions } = randomGame(RULES, new Rng(seed));
    const end = positions[moves.length];
    expect(end.cells.filter(Boolean)).toHaveLength(4 + moves.flat().length);
    expect(RULES.outcome(end)).toBe(Math.sign(end.cells.reduce((lead, disc) => lead + disc * end.turn, 0)));
  }
});

it('passes for a player with no move, off the clock', () => {
  const game = setUp(new Reversi(1), { cells: board('ox......'), turn: 1 });
  const { clock } = game;
  while (game.isPlayersTurn) game.update(0);
  expect([game.last?.move, game.clock]).toEqual([[], clock]);
});

it('refuses an illegal tap, and pays for flips and a corner', () => {
  const game = setUp(new Reversi(1), { cells: board('.ooxo...'), turn: 1 });
  expect([tapCells(game, 20), game.last]).toEqual([['deny'], null]);
  tapCells(game, 0);
  expect(game.score).toBe(2 * 2 + 50);
});

it('is played by keys too', () => {
  const game = new Reversi(1);
  for (const mask of [LEFT, A]) game.update(mask);
  expect(game.last).toBeNull();
  game.cursor.moveTo(27);
  for (const mask of [LEFT, A]) game.update(mask);
  expect(game.last?.move).toEqual([26]);
});

import { expect, it } from 'vitest';
import { loadGame } from '../../../scripts/load-game.ts';
import { Rng } from '../../index.ts';
import { gameFrom, START } from './game.ts';

// Bundled, since the test runner's imports make the search several times slower.
const { bot, preview } = await loadGame('chess');

function playOut(levels, seed, fen = START, most = Number.POSITIVE_INFINITY) {
  const random = new Rng(seed);
  let game = gameFrom(fen);
  while (!game.ending && game.moves.length < most)
    game = preview(game, bot({ scene: game }, random, levels[game.moves.length % 2]));
  return game;
}

it.each([2, 3, 4, 5])('level %i mates the level below, as White and as Black', (level) => {
  const games = [playOut([level, level - 1], 0), playOut([level - 1, level], 1)];
  expect(games.map(({ ending, moves }) => [ending, moves.length % 2])).toEqual([
    ['checkmate', 1],
    ['checkmate', 0],
  ]);
});

it.each([
  ['a queen', '8/8/8/4k3/8/8/8/KQ6 w - -', 30],
  ['a rook', '8/8/8/4k3/8/8/8/KR6 w - -', 50],
  ['a rook, as Black', 'r6k/8/8/8/3K4/8/8/8 b - -', 50],
])('the top level mates with %s', (_, fen, most) => {
  expect(playOut([5, 4], 1, fen, most).ending).toBe('checkmate');
});

it.each([
  ['gives up a queen to mate in two', '4r2k/6pp/7N/3Q4/8/8/8/6K1 w - -', 'Qg8+'],
  ['takes a knight rather than a queen, to fork', '8/2q1P1k1/8/8/8/8/P7/7K w - -', 'e8=N+'],
])('the top level %s', (_, fen, move) => {
  expect(playOut([5], 1, fen, 1).moves).toEqual([move]);
});

it('the top level varies its openings by its chance alone', () => {
  const openings = [1, 2, 3, 4, 5, 1].map((seed) => playOut([5, 5], seed, START, 3).moves.join());
  expect(new Set(openings).size).toBeGreaterThan(3);
  expect(openings[5]).toBe(openings[0]);
});

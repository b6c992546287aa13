import { expect, it } from 'vitest';
import { dragOver, setUp, tapCells } from '../shared/fixtures/play.ts';
import Fours from './index.ts';
import { landingIn, type Rack, RULES } from './rules.ts';

const after = (columns: string) =>
  [...columns].reduce((rack, column) => RULES.play(rack, [landingIn(rack, Number(column))]), RULES.start);

it('has the position counts of OEIS A212693', () => {
  let racks = [RULES.start];
  const counts = [racks.length];
  while (counts.length <= 7) {
    const distinct = new Map<string, Rack>();
    for (const rack of racks) {
      for (const move of RULES.moves(rack)) {
        const next = RULES.play(rack, move);
        distinct.set(String.fromCharCode(...next.cells.map((fruit) => fruit + 1)), next);
      }
    }
    racks = [...distinct.values()];
    counts.push(racks.length);
  }
  expect(counts).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859]);
});

it.each([
  ['across', '0011223', true],
  ['upright', '0101010', true],
  ['rising', '01123223363', true],
  ['falling', '65543443303', true],
  ['round the edge', '0516526', false],
])('judges four %s', (_, columns, isWon) => {
  const rack = after(columns);
  expect([RULES.moves(rack).length === 0, rack.isWon]).toEqual([isWon, isWon]);
});

it('drops from a tap anywhere in a column, unless it is full', () => {
  const game = setUp(new Fours(1), after('000000'));
  expect([tapCells(game, 21), game.last]).toEqual([['deny'], null]);
  tapCells(game, 2);
  expect(game.last?.move).toEqual([37]);
});

it('drops where a sliding finger lets go, and nowhere if that is off the board', () => {
  const game = new Fours(1);
  dragOver(game, 2);
  game.update(0, [0, 0]);
  dragOver(game, 2, 3, 4);
  expect(game.last).toBeNull();
  game.update(0);
  expect(game.last?.move).toEqual([39]);
});

it('pays for each threat, and more for an early win', () => {
  const threat = setUp(new Fours(1), after('2233'));
  tapCells(threat, 4);
  expect(threat.score).toBe(2 + 2 * 15);
  const win = setUp(new Fours(1), after('010101'));
  tapCells(win, 0);
  expect(win.result).toMatchObject({ outcome: 1, points: 500 + 119 + 35 * 10 });
});

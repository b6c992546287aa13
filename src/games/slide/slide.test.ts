import { middleOnScreen } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, DOWN, LEFT, RIGHT, Rng, UP, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { LAYOUT } from './art.ts';
import Slide from './index.ts';
import { disorderOf, GAP, movesInto, SOLVED, scramble, slid } from './tray.ts';

/** A game whose tray is solved but for slides from these cells. */
function start(...cells: number[]) {
  const game = new Slide(1);
  game.tiles = cells.reduce(slid, [...SOLVED]);
  return game;
}

function tap(game: Slide, cell: number) {
  const { x, y } = middleOnScreen(LAYOUT, cell);
  game.update(0);
  game.update(A, [x, y]);
  return game;
}

describe('the tray', () => {
  it('has the published number of positions at each distance from solved (OEIS A089484)', () => {
    const seen = new Set([SOLVED.join()]);
    const counts = [];
    for (let ring = [SOLVED]; counts.length <= 8; ) {
      counts.push(ring.length);
      ring = ring
        .flatMap((tiles) => movesInto(tiles.indexOf(GAP)).map((cell) => slid(tiles, cell)))
        .filter((tiles) => !seen.has(tiles.join()) && seen.add(tiles.join()));
    }
    expect(counts).toEqual([1, 2, 4, 10, 24, 54, 107, 212, 446]);
  });

  it('is always solvable, by the parity of its inversions, and as shuffled as was asked', () => {
    for (let seed = 0; seed < 200; seed++) {
      const disorder = 1 + (seed % 38);
      const tiles = scramble(new Rng(seed), disorder);
      const inversions = tiles.flatMap((tile, cell) =>
        tiles.slice(cell).filter((later) => later !== GAP && later < tile),
      );
      expect((inversions.length + (tiles.indexOf(GAP) >> 2)) % 2).toBe(1);
      expect(disorderOf(tiles)).toBe(disorder);
    }
  });
});

describe('sliding', () => {
  it('moves the tile that can go the way of a key, on every tick', () => {
    const game = start(14, 13);
    const gaps = [UP, DOWN, RIGHT, LEFT].map((mask) => {
      game.update(mask);
      return game.gap;
    });
    expect([gaps, game.moves]).toEqual([[13, 9, 8, 9], 3]);
  });

  it('pushes a whole row or column from a tap, and refuses any other tile', () => {
    const game = start(14, 13, 12);
    expect([tap(game, 5).moves, game.events]).toEqual([0, ['deny']]);
    tap(game, 0);
    expect([0, 4, 8, 12].map((cell) => game.tiles[cell])).toEqual([GAP, 1, 5, 9]);
    expect(game.moves).toBe(3);
  });

  it('pays once for a tile that comes home again and again', () => {
    const game = start(14, 13, 12);
    const first = tap(game, 13).score;
    for (const cell of [12, 13, 12, 13]) tap(game, cell);
    expect([first > 0, game.score]).toEqual([true, first]);
  });
});

describe('a run', () => {
  it('pays for spare moves and time, and carries the time over', () => {
    const game = tap(start(14, 13, 12), 15);
    expect(game.bonus).toBe(200 + 9 * 10 + 60 * 5);
    expect(tap(game, 0).level).toBe(1);
    for (let tick = 0; tick < 12; tick++) game.update(0);
    game.update(UP);
    expect([game.level, game.ticksLeft]).toEqual([2, 105 * 30 - 1]);
  });

  it('is won after five postcards, or ends on the clock', () => {
    expect(playBot(Slide, { seed: 2 }, { level: 5 })).toMatchObject({ over: true, won: true });
    expect(verifyRun(Slide, new Array(2000).fill(0))).toMatchObject({
      over: true,
      won: false,
      ticks: 60 * 30,
    });
  });
});

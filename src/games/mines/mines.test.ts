import { middleOnScreen } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { toFrame } from '../../engine/input.ts';
import { A, B, Rng, verifyRun } from '../../index.ts';
import { LAYOUT } from './art.ts';
import { minesBot } from './bot.ts';
import { AROUND, FLAG, FOG, WRECK } from './chart.ts';
import Mines, { FLAG_MODE } from './index.ts';
import { layMines } from './laying.ts';

function tap(game: Mines, cell: number, button = A) {
  const { x, y } = middleOnScreen(LAYOUT, cell);
  game.update(0);
  game.update(button, [x, y]);
  return game;
}

/** Cell 10 touches the first three cells of the first three rows. */
function withMines(...cells: number[]) {
  const game = new Mines(1);
  game.isMine = game.chart.map((_, cell) => cells.includes(cell));
  return game;
}

describe('a bay', () => {
  it('has all its mines, and none at or beside the first cell, wherever that is', () => {
    for (const first of AROUND.keys()) {
      const count = first % 10 === 0 ? 22 : 13;
      const isMine = layMines(new Rng(first), count, first);
      expect(isMine.filter(Boolean)).toHaveLength(count);
      expect([first, ...AROUND[first]].some((cell) => isMine[cell])).toBe(false);
    }
  });

  it.each([1, 2, 3])('needs no guess: a bot that sees only the chart wins unharmed (seed %i)', (seed) => {
    const game = new Mines(seed);
    const seen = { chart: game.chart, flagMode: false, resultTicks: 0 };
    const bot = minesBot(seen, 5);
    while (!game.over) {
      const { mask, axes } = toFrame(bot());
      game.update(mask, axes);
      Object.assign(seen, { chart: game.chart, resultTicks: game.resultTicks });
    }
    expect(game).toMatchObject({ won: true, lives: 3, level: 5, minesLeft: 0 });
  });

  it('opens outwards from a cell with no mine beside it, and pays for time and for no harm', () => {
    const game = tap(withMines(0), 50);
    expect([game.chart[0], game.chart[1], game.chart[2]]).toEqual([FLAG, 1, 0]);
    expect(game.score).toBe(98 * 2 + 120 * 3 + 100);
    tap(game, 50);
    expect([game.level, game.minesLeft]).toEqual([2, 13]);
  });

  it('ends the run on the third blast, or on the clock', () => {
    const game = withMines(0, 1, 2);
    expect([0, 0, 1, 2].map((cell) => tap(game, cell).lives)).toEqual([2, 2, 1, 0]);
    expect(game).toMatchObject({ over: true, won: false });
    expect(verifyRun(Mines, new Array(4000).fill(0))).toMatchObject({ over: true, ticks: 120 * 30 });
  });
});

describe('flags', () => {
  it('guard a cell until they are taken off, and flag mode swaps the buttons', () => {
    const game = withMines(0, 2);
    expect([B, A, B].map((button) => tap(game, 0, button).chart[0])).toEqual([FLAG, FLAG, FOG]);
    game.update(FLAG_MODE);
    expect([tap(game, 0).chart[0], tap(game, 1, B).chart[1]]).toEqual([FLAG, 2]);
  });

  it('let a number open the rest around it, once there are just enough', () => {
    const game = tap(withMines(0, 2), 10);
    tap(game, 0, B);
    expect(tap(game, 10).chart[1]).toBe(FOG);
    tap(game, 2, B);
    expect([tap(game, 10).chart[1], game.lives]).toEqual([2, 3]);
  });

  it('cost one life when a chord trusts wrong ones', () => {
    const game = tap(withMines(0, 2), 10);
    for (const cell of [1, 9]) tap(game, cell, B);
    tap(game, 10);
    expect([game.chart[0], game.chart[2], game.lives]).toEqual([WRECK, WRECK, 2]);
  });
});

describe("a rival's board", () => {
  function drawing(game: Mines, how: 'render' | 'renderMini') {
    const calls: unknown[] = [];
    const r = new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...values) =>
            calls.push([name, ...values]),
      },
    );
    game[how](r, { language: 'en', blend: 0, keyName: () => 'Z' });
    return calls;
  }

  it('shows neither numbers nor where the fog has gone, since every seat has the same bay', () => {
    const [one, other] = [tap(withMines(0, 1), 10), tap(withMines(0, 21), 22)];
    expect(drawing(one, 'render')).not.toEqual(drawing(other, 'render'));
    expect(drawing(one, 'renderMini')).toEqual(drawing(other, 'renderMini'));
  });
});

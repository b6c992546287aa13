import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { OptionSpec } from '../../engine/options.ts';
import type { Runner } from '../../kinds/arcade/runner.ts';
import { HARD_DROP } from './controls.ts';
import { FULL_ROW, fits, WIDTH } from './field.ts';
import { Play } from './fixtures/play.ts';
import { record } from './fixtures/recorder.ts';
import type Blocks from './index.ts';
import { ITEMS } from './items.ts';
import { OPTIONS } from './options.ts';

const RUNS = { seed: 7, numRuns: 120 };

function anyValue(option: OptionSpec): fc.Arbitrary<number | boolean | string> {
  if (option.type === 'toggle') return fc.boolean();
  if (option.type === 'choice') return fc.constantFrom(...Object.keys(option.choices));
  const { min, max, step = 1 } = option;
  return fc.nat((max - min) / step).map((steps) => min + steps * step);
}

const anyMove = fc.record({
  mask: fc.oneof({ weight: 6, arbitrary: fc.nat(0xffff).map((mask) => mask & ~HARD_DROP) }, fc.nat(0xffff)),
  ticks: fc.integer({ min: 1, max: 20 }),
  letter: fc.option(fc.constantFrom('garbage', 'unknown', ...ITEMS.map(({ id }) => id)), { freq: 2 }),
  rows: fc.integer({ min: 1, max: 5 }),
});
type Move = typeof anyMove extends fc.Arbitrary<infer Value> ? Value : never;

const anyGame = fc.record({
  seed: fc.nat(),
  seats: fc.constantFrom(1, 2),
  opts: fc.record(Object.fromEntries(Object.entries(OPTIONS).map(([name, spec]) => [name, anyValue(spec)]))),
  moves: fc.array(anyMove, { minLength: 20, maxLength: 150, size: 'max' }),
});

function make(runner: Runner, { mask, ticks, letter, rows }: Move, afterTick = () => {}) {
  const { tick } = runner;
  if (letter === 'swap') {
    const board = Array.from({ length: rows * 4 * WIDTH }, (_, cell) => (cell % 7 === rows ? 0 : 1));
    runner.post({ kind: 'freeze', tick, partner: 1 });
    runner.post({ kind: 'thaw', tick: tick + ticks - 1, board });
  } else if (letter) {
    runner.post({ kind: 'letter', tick, letter: { from: 1, type: letter, data: rows } });
  }
  for (let left = ticks; left > 0; left--) {
    runner.step({ mask, target: -1 });
    afterTick();
  }
}

function faultIn({ field, piece, over, inventory, settings, score }: Blocks) {
  if (over) return undefined;
  if (!fits(field.rows, piece.shape, piece.x, piece.y)) return 'the piece overlaps';
  if (field.rows.includes(FULL_ROW)) return 'a full row was left';
  if (inventory.length > settings.inventorySize) return 'the inventory overflowed';
  if (!Number.isInteger(score)) return 'the score is not whole';
  return undefined;
}

test('under any options, input and letters, the field stays sound and a tick locks at most once', () => {
  fc.assert(
    fc.property(anyGame, ({ opts, moves, ...seat }) => {
      const { runner, game } = new Play(opts, seat);
      let pieces = 0;
      const check = () => {
        const fault = game.tally.pieces > pieces + 1 ? 'two locks' : faultIn(game);
        if (fault) throw new Error(`At tick ${runner.tick}, ${fault}.`);
        pieces = game.tally.pieces;
      };
      for (const move of moves) make(runner, move, check);
      const { rows, cells } = game.field;
      expect(cells.map((_, cell) => (rows[Math.floor(cell / WIDTH)] >> (cell % WIDTH)) & 1)).toEqual(
        cells.map(Math.sign),
      );
    }),
    RUNS,
  );
});

test('a clone plays on exactly as its original, which is drawn all the while', () => {
  fc.assert(
    fc.property(anyGame, ({ opts, moves, ...seat }) => {
      const { runner, game } = new Play(opts, seat);
      for (const move of moves.slice(0, 8)) make(runner, move);
      const clone = runner.clone();
      for (const [index, move] of moves.slice(8).entries()) {
        if (game.over) break;
        make(runner, move);
        make(clone, move);
        const { calls } = record(game, { portrait: index % 3 === 1, mini: index % 3 === 2 });
        expect(calls.some((call) => call.includes(Number.NaN))).toBe(false);
        expect(runner.hash()).toBe(clone.hash());
      }
    }),
    { ...RUNS, numRuns: 40 },
  );
});

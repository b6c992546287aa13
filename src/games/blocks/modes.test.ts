import { describe, expect, test } from 'vitest';
import { verifyRun } from '../../index.ts';
import { playBot } from '../../testing/index.ts';
import { HARD_DROP } from './controls.ts';
import { Bundled } from './fixtures/bundled.ts';
import { Play } from './fixtures/play.ts';
import Blocks from './index.ts';
import { OPTIONS } from './options.ts';

/** The game after its bot has played it alone. */
function played(opts: ConstructorParameters<typeof Play>[0], ticks?: number) {
  const { inputs } = playBot(Bundled, { seed: 1, opts }, { level: 5, ticks });
  const play = new Play({ itemChance: undefined, ...opts }, { seats: 1 });
  for (const input of inputs) play.press(typeof input === 'number' ? input : input.mask);
  return play;
}

describe('the solo modes', () => {
  test('are four, with marathon first', () => {
    expect(Blocks.modes.map(({ id, rank }) => `${id} ${rank}`)).toEqual([
      'marathon score',
      'sprint ticks',
      'score-attack score',
      'dig ticks',
    ]);
  });

  test.each(Blocks.modes)('$id has no items, and its run verifies', ({ opts }) => {
    const setup = { seed: 3, opts: { ...opts, itemChance: 100 } };
    const { inputs, ...result } = playBot(Blocks, setup, { level: 4, ticks: 3000 });
    expect(verifyRun(Blocks, inputs, setup)).toEqual(result);
    expect(new Play(setup.opts, { seats: 1 }).game.dealt.items).toEqual([0, 0, 0, 0]);
  });

  test('a sprint is won by its fortieth line', () => {
    const { game } = played({ mode: 'sprint' });
    expect([game.over, game.won]).toEqual([true, true]);
    expect(game.tally.lines).toBeGreaterThanOrEqual(40);
    expect(game.tally.lines - (game.lastClear?.lines ?? 0)).toBeLessThan(40);
  });

  test.each(['sprint', 'dig'])('topping out loses a %s', (mode) => {
    const drops = Array.from({ length: 100 }, (_, tick) => (tick % 2) * HARD_DROP);
    expect(verifyRun(Blocks, drops, { opts: { mode } })).toMatchObject({ over: true, won: false });
  });

  test('a score attack lasts two minutes', () => {
    expect(playBot(Blocks, { opts: { mode: 'score-attack' } })).toMatchObject({ over: true, ticks: 7200 });
  });

  test('a dig starts on ten rows whose holes never line up, and is won when they are gone', () => {
    const rows = new Play({ mode: 'dig' }, { seats: 1 }).picture();
    expect(rows).toHaveLength(10);
    for (const [index, row] of rows.entries()) expect(row).not.toBe(rows[index + 1]);
    const { game } = played({ mode: 'dig' });
    expect([game.over, game.won, game.field.cells.includes(15)]).toEqual([true, true, false]);
  });

  test('become a battle in company', () => {
    expect(new Play({ mode: 'sprint' }).game).toMatchObject({ mode: 'battle', hasItems: true });
  });
});

test('the figures are those of the run', () => {
  const play = new Play();
  play.stack('XXX....XXX').give('I').tap(HARD_DROP, HARD_DROP, HARD_DROP).wait(129);
  expect(Object.fromEntries(play.game.stats().map(({ label, value }) => [label.en, value]))).toEqual({
    Lines: 1,
    Pieces: 3,
    Attack: 10,
    'Pieces a second': 1.33,
    'Attack a minute': 266.7,
    VS: 488.9,
    'Keys a piece': 1,
    'Finesse faults': 0,
    'Longest combo': 0,
  });
  expect(play.game.shareText()).toBe('🧱 1 · ⏱️ 0:02.25 · ⚡ 1.33/s');
});

describe.each(
  Object.entries(OPTIONS).flatMap(([name, spec]) => (spec.type === 'number' ? [{ name, ...spec }] : [])),
)('the option $name', ({ name, min, max }) => {
  test('is refused outside its range', () => {
    for (const value of [min - 1, max + 1, Number.NaN, Number.POSITIVE_INFINITY, ...(min > 0 ? [0] : [])]) {
      expect(() => new Play({ [name]: value })).toThrow(name);
    }
  });

  test.each([min, max])('is playable at %i', (value) => {
    const { game } = played({ [name]: value }, 900);
    expect(game.over).toBe(false);
    expect(game.tally.lines).toBeGreaterThan(7);
  });

  test.each([min, max])('is playable at %i under Royale rules, with garbage coming', (value) => {
    const { game, runner } = new Play({ rules: 'royale', [name]: value });
    const bot = Bundled.bot(game, 4);
    for (let tick = 0; tick < 600; tick++) {
      if (tick % 200 === 0)
        runner.post({ kind: 'letter', tick, letter: { from: 1, type: 'garbage', data: 2 } });
      runner.step({ mask: bot(), target: -1 });
    }
    expect([game.over, game.tally.pieces > 15]).toEqual([false, true]);
  });
});

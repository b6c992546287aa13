import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../index.ts';
import type { Replay } from '../../kinds/arcade/replay.ts';
import { arcadeVerdicts } from '../../kinds/arcade/verdicts.ts';
import { parseAnyReplay } from '../../kinds/replay-file.ts';
import { HARD_DROP, HOLD, ITEM, SOFT_DROP, TURN_HALF, TURN_LEFT, TURN_RIGHT } from './controls.ts';
import { Bundled } from './fixtures/bundled.ts';
import { Play } from './fixtures/play.ts';
import { record } from './fixtures/recorder.ts';
import Blocks from './index.ts';

const alone = (opts) => new Play(opts, { seats: 1 });

describe('handling', () => {
  test.each([
    [0, 0],
    [50, 3],
  ])('a DAS cut of %i ms keeps a new piece still for %i ticks', (dasCut, ticks) => {
    const play = new Play({ das: 50, arr: 0, dasCut })
      .wait()
      .press(LEFT, 10)
      .press(LEFT | HARD_DROP);
    let still = 0;
    while (play.press(LEFT).column > 0) still++;
    expect(still).toBe(ticks);
  });

  test('a DAS cut follows a turn at the wall, and no other', () => {
    const upright = () => new Play({ das: 50, arr: 0, dasCut: 100 }).give('I').wait();
    expect(
      upright()
        .press(LEFT, 10)
        .press(LEFT | TURN_RIGHT, 6).column,
    ).toBe(2);
    expect(
      upright()
        .press(LEFT, 10)
        .press(LEFT | TURN_RIGHT, 7).column,
    ).toBe(0);
    expect(
      upright()
        .press(LEFT)
        .press(LEFT | TURN_RIGHT, 3).column,
    ).toBe(0);
  });

  test('keys that are down at the spawn hold first and then turn, if the player asks', () => {
    const next = (opts) => {
      const play = new Play(opts).press(HOLD | TURN_LEFT, 2);
      const { held, supply } = play.game;
      const [{ kind }] = supply.coming;
      const { piece, canHold } = play.press(HOLD | TURN_LEFT | HARD_DROP).game;
      return [piece.kind === kind ? 'next' : piece.kind === held.kind && 'held', piece.rotation, canHold];
    };
    expect(next({})).toEqual(['next', 0, true]);
    expect(next({ initialTurn: true })).toEqual(['next', 3, true]);
    expect(next({ initialTurn: true, initialHold: true })).toEqual(['held', 3, false]);
  });

  test('the guard ignores a hard drop for 7 ticks after a piece locks by itself', () => {
    const dropsAfter = (dropGuard, ticks) => {
      const play = new Play({ dropGuard });
      while (play.game.tally.pieces === 0) play.press(SOFT_DROP);
      return play.wait(ticks - 1).press(HARD_DROP).game.tally.pieces === 2;
    };
    expect([dropsAfter(true, 7), dropsAfter(true, 8), dropsAfter(false, 1)]).toEqual([false, true, true]);
    expect(new Play({ dropGuard: true }).tap(HARD_DROP, HARD_DROP).game.tally.pieces).toBe(2);
  });

  test('whoever plays on from a replay has their own', () => {
    const play = new Play({ das: 500 }).wait();
    play.game.handOver({ das: 0, arr: 0 });
    expect(play.press(LEFT, 2).column).toBe(0);
  });
});

describe('finesse', () => {
  test.each([
    ['T', [LEFT, LEFT], 0],
    ['T', [LEFT, LEFT, LEFT], 1],
    ['T', [LEFT, RIGHT], 1],
    ['T', [TURN_RIGHT, TURN_RIGHT], 0],
    ['T', [TURN_HALF], 0],
    ['T', [TURN_RIGHT, TURN_RIGHT, TURN_RIGHT], 1],
    ['O', [TURN_RIGHT], 1],
    ['S', [TURN_LEFT, RIGHT], 1],
    ['T', [LEFT, SOFT_DROP, RIGHT], 0],
    ['T', [LEFT, RIGHT, HOLD], 0],
  ])('for %s, %j makes %i faults', (name, taps, faults) => {
    expect(new Play().give(name).tap(...taps, HARD_DROP).game.tally.faults).toBe(faults);
  });

  test('the trainer gives a faulty piece back with the way to place it, until it is right', () => {
    const play = alone({ mode: 'finesse' }).give('T').tap(LEFT, LEFT, LEFT, HARD_DROP);
    expect([play.blocks, play.name, play.column, play.game.tally.faults]).toEqual([0, 'T', 3, 1]);
    expect(record(play.game).texts).toContain('Try: F to wall');
    play.press(LEFT, 30).tap(HARD_DROP);
    expect([play.picture(), play.game.practice.lesson]).toEqual([['.X........', 'XXX.......'], null]);
  });
});

describe('endless practice', () => {
  test('undoes any moves, holds and top-outs, back to the very start', () => {
    const standing = ({ game }) =>
      structuredClone([
        game.field.save(),
        game.dealt,
        game.held,
        game.supply.coming.slice(0, 6),
        game.score,
        game.tally.lines,
      ]);
    const moves = fc.array(fc.constantFrom(LEFT, RIGHT, TURN_LEFT, HOLD, HARD_DROP, HARD_DROP, ITEM), {
      maxLength: 90,
      size: 'max',
    });
    fc.assert(
      fc.property(moves, (taps) => {
        const play = alone({ mode: 'weightless' });
        const start = standing(play);
        expect(play.tap(...taps).game.over).toBe(false);
        expect(standing(play.tap(...taps.map(() => ITEM)))).toEqual(start);
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  test('undoes one piece at a time, and only in practice', () => {
    const blocks = (mode) => alone({ mode }).tap(HARD_DROP, HARD_DROP, HARD_DROP, ITEM).blocks;
    expect(['endless', 'marathon'].map(blocks)).toEqual([8, 12]);
  });

  test('with no gravity, a piece stays where it is left, even on the floor', () => {
    const play = alone({ mode: 'weightless' });
    expect(play.wait(600).game.piece.bottom).toBe(19);
    expect([play.press(SOFT_DROP, 1200).game.piece.bottom, play.blocks]).toEqual([0, 0]);
  });
});

describe("a sprint's splits", () => {
  function sprint(level: number, memory?: object) {
    const { game, runner } = alone({ mode: 'sprint', memory });
    const bot = Bundled.bot(game, level);
    while (!game.over) runner.step({ mask: bot(), target: -1 });
    return game;
  }

  test('are shown against the best, which only a quicker run replaces', () => {
    const first = sprint(4);
    const best = first.remember();
    expect(best.sprint.at(-1)).toBe(first.ticks);
    const [slower, quicker] = [3, 5].map((level) => sprint(level, best));
    expect(slower.remember()).toEqual(best);
    expect(quicker.remember().sprint.at(-1)).toBe(quicker.ticks);
    const signs = (game) =>
      record(game)
        .texts.flatMap((text) => /^([+-])\d+\.\d\d$/.exec(text)?.[1] ?? [])
        .join('');
    expect([first, slower, quicker].map(signs)).toEqual(['', '+++', '---']);
    expect(alone({ mode: 'dig', memory: best }).game.remember()).toEqual(best);
  });

  test.each([null, 'x', { sprint: [1, 2] }, { sprint: [4, 3, 2, 1] }, { sprint: [1, 2, 3, '4'] }])(
    'ignore the memory %j',
    (memory) => {
      expect(alone({ mode: 'sprint', memory }).game.bestSplits).toEqual([]);
    },
  );
});

describe('a replay from before the I had half-turn kicks', () => {
  const open = (name) =>
    parseAnyReplay(readFileSync(new URL(`fixtures/${name}.replay.json`, import.meta.url))) as Replay;
  const verifies = (replay, opts) =>
    arcadeVerdicts(Blocks, { ...replay, opts: { ...replay.opts, ...opts } }).every(({ check }) => check.ok);

  test('of a match verifies, as it would not with them', () => {
    expect([{}, { iKicks: true }].map((opts) => verifies(open('battle'), opts))).toEqual([true, false]);
  });

  test("of a marathon verifies with today's defaults too, so its board stands", () => {
    const tried = [{}, { iKicks: true }, { iKicks: true, mode: 'battle', items: false }];
    expect(tried.map((opts) => verifies(open('marathon'), opts))).toEqual([true, true, false]);
  });
});

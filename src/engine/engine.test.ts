import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { A, atan2, cos, Rng, sin, verifyRun } from '../index.ts';
import { Runner } from '../kinds/arcade/runner.ts';
import { NO_INPUT } from './input.ts';
import { cloneState, hashState } from './state.ts';

/** The least that a game can be: no id, options or drawing. It ends after `param` presses. */
class Tapper {
  score = 0;
  over = false;
  events = [];

  constructor(seed, mapText, opts) {
    Object.assign(this, { seed, mapText, opts });
  }

  update(mask, axes) {
    this.events.length = 0;
    this.axes = axes;
    if (mask & A) this.score++;
    this.over = this.score === (this.opts.param ?? 3);
  }
}

describe('verifyRun', () => {
  it('stops at the end of the game, or of the inputs', () => {
    expect(verifyRun(Tapper, [A, 0, A, A, A, A])).toEqual({ score: 3, over: true, ticks: 4 });
    expect(verifyRun(Tapper, [A, { mask: A, target: 'rival' }])).toEqual({ score: 2, over: false, ticks: 2 });
    expect(verifyRun(Tapper, [A, A], { opts: { param: 1 } })).toEqual({ score: 1, over: true, ticks: 1 });
  });

  it('reads no input past the end', () => {
    function* endless() {
      for (;;) yield A;
    }
    expect(verifyRun(Tapper, endless()).ticks).toBe(3);
  });

  it.each([-1, 1.5, 65_536, Number.NaN, '16', null, { mask: 0, axes: [0.5] }, { mask: 0, target: 'you' }])(
    'refuses the input %j',
    (input) => expect(() => verifyRun(Tapper, [input])).toThrow(RangeError),
  );
});

describe('the Runner', () => {
  class Tuned extends Tapper {
    static options = { speed: { type: 'number', label: 'Speed', default: 2, min: 1, max: 3, step: 0.5 } };
    static controls = { axes: 'stick' };
  }

  it('fills in defaults, the seat and the seats', () => {
    expect(new Runner(Tuned).game).toMatchObject({
      seed: 0,
      mapText: '',
      opts: { speed: 2, seat: 0, seats: 1 },
    });
  });

  it.each([0, 3.5, 1.25, Number.NaN, '2', null])('refuses %j for an option, by name', (speed) => {
    expect(() => new Runner(Tuned, { opts: { speed } })).toThrow('"speed" must be a number from 1 to 3');
  });

  it("holds a stick to its tilt, and rests it when there's no input", () => {
    const runner = new Runner(Tuned);
    runner.step({ ...NO_INPUT, axes: [9999, -3] });
    expect(runner.game.axes).toEqual([16, -3]);
    runner.step(NO_INPUT);
    expect(runner.game.axes).toEqual([0, 0]);
  });

  it("keeps a letter's sounds though update empties the list, and takes each tick's output away", () => {
    class Noisy extends Tapper {
      effects = [];
      receive() {
        this.events.push('hit');
        this.effects.push({ type: 'shake', strength: 1 });
      }
    }
    const runner = new Runner(Noisy);
    runner.post({ kind: 'letter', tick: 0, letter: { from: 1, type: 'x' } });
    runner.step(NO_INPUT);
    expect([runner.events, runner.effects.length, runner.game.effects]).toEqual([['hit'], 1, []]);
    runner.step(NO_INPUT);
    expect([runner.events, runner.effects]).toEqual([[], []]);
  });
});

describe('state', () => {
  it('is cloned with its classes, its sharing and its cycles', () => {
    const shared = { cells: Uint8Array.of(1, 2) };
    const state = { rng: new Rng(1), a: shared, b: [shared], map: new Map([[1, shared]]), set: new Set([2]) };
    shared.owner = state;
    const copy = cloneState(state);
    expect(hashState(copy)).toBe(hashState(state));
    expect(copy.rng.next()).toBe(state.rng.next());
    copy.a.cells[0] = 9;
    expect([copy.b[0].cells[0], copy.map.get(1).cells[0], shared.cells[0]]).toEqual([9, 9, 1]);
    expect(copy.a.owner).toBe(copy);
  });

  it('hashes differently for any difference but its output', () => {
    const values = [
      0,
      1,
      '1',
      [1],
      [[1]],
      [1, 0],
      0.1,
      0.2,
      true,
      false,
      null,
      { a: 1 },
      { b: 1 },
      new Set([2]),
    ];
    expect(new Set(values.map((value) => hashState({ value }))).size).toBe(values.length);
    expect(hashState({ a: 1, events: ['x'], effects: [{}], outbox: [{}] })).toBe(hashState({ a: 1 }));
  });
});

describe('Rng', () => {
  it('is even, and its streams are unrelated', () => {
    const [first, second] = [new Rng(7), new Rng(7, 1)];
    const counts = Array(36).fill(0);
    for (let roll = 0; roll < 36_000; roll++) counts[first.int(6) * 6 + second.int(6)]++;
    expect(Math.min(...counts)).toBeGreaterThan(880);
    expect(Math.max(...counts)).toBeLessThan(1120);
  });

  it('shuffles into every order', () => {
    const rng = new Rng(1);
    expect(new Set(Array.from({ length: 300 }, () => rng.shuffle([1, 2, 3, 4]).join())).size).toBe(24);
  });
});

describe('the exact maths', () => {
  const numbers = fc.double({ min: -1e4, max: 1e4, noNaN: true }).filter((value) => value !== 0);

  it("is as right as the engine's own", () => {
    fc.assert(
      fc.property(numbers, numbers, (x, y) => {
        expect(sin(x)).toBeCloseTo(Math.sin(x), 14);
        expect(cos(x)).toBeCloseTo(Math.cos(x), 14);
        expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 14);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  // Every stored replay depends on these very bits: never update them.
  it('never changes, and nor do the random numbers and the hash', () => {
    const rng = new Rng(2026);
    const values = Array.from({ length: 5000 }, () => [
      sin(rng.float(-99, 99)),
      cos(rng.float(-99, 99)),
      atan2(rng.float(-9, 9), rng.float(-9, 9)),
    ]);
    expect([sin(1), cos(1), atan2(1, 2), new Rng(1).next(), hashState(values)]).toMatchInlineSnapshot(`
      [
        0.8414709848078965,
        0.5403023058681398,
        0.4636476090008061,
        0.5949665643274784,
        2205434877,
      ]
    `);
  });
});

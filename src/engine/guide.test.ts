import { describe, expect, it } from 'vitest';
import { Guide, type GuideState } from '../index.ts';

function setUp() {
  const game = { did: new Set<string>(), tut: Guide.fresh() as GuideState | undefined };
  const steps = [
    { ch: 'Walking', text: 'Walk', done: () => game.did.has('walk') },
    { ch: 'Walking', text: () => `Run (${game.did.size})`, done: () => game.did.has('run') },
    { ch: 'Trade', text: 'Sell', done: () => game.did.has('sell') },
    { ch: 'Trade', text: 'Bye', done: () => true, end: true },
  ];
  return { game, steps, guide: new Guide({ steps, state: () => game.tut }) };
}

describe('Guide', () => {
  it('waits at a step until it is done', () => {
    const { game, steps, guide } = setUp();
    expect(game.tut).toEqual({ i: 0 });
    game.did.add('run');
    expect([guide.active(), guide.tick(), guide.step, guide.read('text')]).toEqual([
      true,
      [],
      steps[0],
      'Walk',
    ]);
  });

  it('passes several steps when the player is ahead, and stops at an end step', () => {
    const { game, steps, guide } = setUp();
    game.did = new Set(['walk', 'run', 'sell']);
    expect(guide.tick()).toEqual(steps.slice(0, 3));
    expect([guide.tick(), guide.active()]).toEqual([[], true]);
    guide.finish();
    expect([guide.active(), guide.step, game.tut]).toEqual([false, null, { i: 4 }]);
  });

  it('counts places from 1 within a chapter, and calls fields that are functions', () => {
    const { game, guide } = setUp();
    expect(guide.place()).toEqual({ ch: 'Walking', at: 1, of: 2 });
    game.did.add('walk');
    guide.tick();
    expect([guide.place(), guide.read('text')]).toEqual([{ ch: 'Walking', at: 2, of: 2 }, 'Run (1)']);
    game.tut = { i: 2 };
    expect(guide.place()).toEqual({ ch: 'Trade', at: 1, of: 2 });
  });

  it('stays skipped in a save', () => {
    const { game, guide } = setUp();
    guide.skip();
    game.tut = JSON.parse(JSON.stringify(game.tut));
    game.did.add('walk');
    expect([guide.active(), guide.tick(), game.tut]).toEqual([false, [], { i: 0, off: true }]);
  });

  it.each([undefined, null, {}, { i: -1 }, { i: 0.5 }, { i: 'length' }])(
    'is inactive with the state %j',
    (saved) => {
      const { game, guide } = setUp();
      game.tut = saved as GuideState;
      expect([guide.active(), guide.step, guide.place(), guide.tick()]).toEqual([false, null, null, []]);
      expect(guide.read('text')).toBeUndefined();
      guide.skip();
      guide.finish();
      expect(guide.active()).toBe(false);
    },
  );

  it('hands a context to its steps, so that they can be constants', () => {
    const state = Guide.fresh();
    const steps = [{ text: (coins: number) => `${3 - coins} to go`, done: (coins: number) => coins >= 3 }];
    const guide = new Guide({ steps, state: () => state });
    expect([guide.tick(1), guide.read('text', 1)]).toEqual([[], '2 to go']);
    expect([guide.tick(3), guide.active()]).toEqual([steps, false]);
  });
});

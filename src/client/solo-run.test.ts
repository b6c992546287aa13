import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { framesOf } from '../engine/spans.ts';
import { verifyRun } from '../kinds/arcade/verify.ts';
import { type InputSource, type RunSetup, SoloRun } from './solo-run.ts';

/** Scores a point for each tick with a button down. */
function counter(tickRate: 30 | 60) {
  return class {
    static id = 'counter';
    static title = 'Counter';
    static tickRate = tickRate;
    score = 0;
    over = false;
    events = [];
    update(mask: number) {
      if (mask) this.score++;
      this.over = this.score === 100;
    }
    render() {}
  };
}

function start(tickRate: 30 | 60, sample: InputSource['sample'] = () => 0, setup: RunSetup = {}) {
  const run = new SoloRun(counter(tickRate), setup, { sample });
  run.advance(0);
  return run;
}

describe('a solo run', () => {
  it.each([30, 60, 144, 240])('plays the same ticks at %i frames a second', (frameRate) => {
    for (const tickRate of [30, 60] as const) {
      const run = start(tickRate);
      for (let frame = 1; frame <= frameRate * 60; frame++) run.advance((frame * 1000) / frameRate);
      expect(run.runner.tick).toBe(tickRate * 60 + 1);
    }
  });

  it('plays one tick a frame when frames jitter about the tick rate', () => {
    const run = start(60);
    for (let frame = 1; frame <= 600; frame++) {
      run.advance((frame * 1000) / 60 + (frame % 2 ? 2 : -2));
      expect(run.runner.tick).toBe(frame + 1);
    }
  });

  it('blends evenly between ticks', () => {
    const run = start(30);
    for (let now = 1; now < 200; now += 7) {
      const before = run.runner.tick + run.clock.blend;
      run.advance(now + 6);
      expect(run.runner.tick + run.clock.blend - before).toBeCloseTo((7 * 30) / 1000);
    }
  });

  it('gives each tick of a slow frame the input of its own moment', () => {
    const run = start(30, (until) => (until >= 80 && until < 120 ? 1 : 0));
    run.advance(200);
    expect(run.runner).toMatchObject({ tick: 7, game: { score: 1 } });
  });

  it("shows a press on the next tick played, even if it came after that tick's moment", () => {
    const run = start(30, (until) => (until >= 41 ? 1 : 0));
    run.advance(40, undefined, 42);
    expect(run.runner).toMatchObject({ tick: 2, game: { score: 1 } });
  });

  it('does not race through a long stall', () => {
    const run = start(60);
    run.advance(60_000);
    expect(run.runner.tick).toBeLessThanOrEqual(17);
  });

  it('owes nothing for a pause', () => {
    const run = start(60);
    run.clock.stop();
    run.advance(200);
    expect(run.runner.tick).toBe(2);
  });

  it('can wait for the first input, which is then its first tick', () => {
    const run = new SoloRun(counter(30), {}, { sample: (until) => (until >= 5000 ? 1 : 0) }).awaitInput();
    for (let now = 0; now < 5000; now += 20) run.advance(now);
    expect([run.waiting, run.runner.tick, run.log, run.clock.blend]).toEqual([true, 0, [], 0]);
    run.advance(5030);
    expect([run.waiting, run.runner.tick, run.runner.game.score]).toEqual([false, 1, 1]);
  });

  it.each([
    [{ axes: 'pointer', press: 16 }, true],
    [{ axes: 'pointer' }, false],
    [{ axes: 'stick' }, false],
    [{ buttons: [] }, false],
  ] as const)('with the controls %j, still waits after a mere move: %s', (controls, waits) => {
    const sample = (until: number) => ({ mask: 0, axes: [until > 50 ? 9 : 0, 0] });
    const run = new SoloRun(Object.assign(counter(30), { controls }), {}, { sample }).awaitInput();
    for (const now of [0, 100]) run.advance(now);
    expect(run.waiting).toBe(waits);
  });

  it('ends at its limit', () => {
    const run = start(60, () => 0, { maxTicks: 5 });
    run.advance(200);
    expect([run.ended, run.runner.tick]).toEqual([true, 5]);
  });

  it('keeps a log that replays to the same result, however the frames fell', () => {
    const frames = fc.array(fc.tuple(fc.integer({ min: 0, max: 400 }), fc.nat(3)), { maxLength: 80 });
    const replays = fc.property(frames, (steps) => {
      let mask = 0;
      let now = 0;
      const run = start(60, () => mask);
      for (const [wait, pressed] of steps) {
        mask = pressed;
        now += wait;
        run.advance(now);
      }
      const { game, tick } = run.runner;
      const replayed = verifyRun(counter(60), framesOf(run.log));
      expect(replayed).toEqual({ score: game.score, over: game.over, ticks: tick });
    });
    fc.assert(replays, { seed: 1 });
  });
});

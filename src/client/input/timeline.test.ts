import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { A, B, LEFT, RIGHT, UP } from '../../engine/buttons.ts';
import { Timeline } from './timeline.ts';

const TICK_MS = 1000 / 60;

/** A timeline whose game has just played a tick at time 0, with `[time, mask, axes?]` changes since. */
function running(...changes: [number, number, number[]?][]) {
  const timeline = new Timeline([0, 0]);
  timeline.sample(0);
  for (const [time, mask, axes] of changes) timeline.record(time, mask, axes);
  return timeline;
}

function play(timeline: Timeline, ticks: number, from = 0) {
  return Array.from({ length: ticks }, (_, tick) => timeline.sample(from + (tick + 1) * TICK_MS));
}

function masks(timeline: Timeline, ticks: number, from = 0) {
  return play(timeline, ticks, from).map(({ mask }) => mask);
}

describe('Timeline', () => {
  it('gives a 5 ms tap one tick', () => {
    expect(masks(running([2, A], [7, 0]), 3)).toEqual([A, 0, 0]);
  });

  it('keeps a double tap as two', () => {
    expect(masks(running([2, A], [4, 0], [6, A], [8, 0]), 5)).toEqual([A, 0, A, 0, 0]);
  });

  it('does not stretch a 40 ms tap over a 200 ms stall', () => {
    expect(masks(running([20, LEFT], [60, 0]), 12)).toEqual([0, LEFT, LEFT, ...Array(9).fill(0)]);
  });

  it('keeps quick presses of different buttons in order', () => {
    expect(masks(running([1, B], [2, 0], [3, A], [4, 0], [5, B], [6, 0]), 4)).toEqual([B, A, B, 0]);
  });

  it('keeps together the buttons of one event', () => {
    expect(masks(running([1, UP | LEFT]), 1)).toEqual([UP | LEFT]);
  });

  it('keeps right held through a tap of left', () => {
    expect(masks(running([1, RIGHT], [20, RIGHT | LEFT], [25, RIGHT]), 3)).toEqual([
      RIGHT,
      RIGHT | LEFT,
      RIGHT,
    ]);
  });

  it("does not hold one button's release behind another's taps", () => {
    const timeline = running([1, LEFT], [20, LEFT | A], [21, LEFT], [22, LEFT | A], [23, LEFT], [24, 0]);
    expect(masks(timeline, 5)).toEqual([LEFT, A, 0, A, 0]);
  });

  it('shows where a pointer was pressed and lifted before where it went', () => {
    const timeline = running([1, A, [5, 5]], [2, 0, [6, 6]], [3, A, [40, 40]], [4, 0], [5, 0, [90, 90]]);
    expect(play(timeline, 5).map(({ axes }) => axes[0])).toEqual([5, 6, 40, 40, 90]);
  });

  it('drops the taps of a pause, and keeps what is still held', () => {
    const timeline = running([100, A], [150, 0], [900, LEFT], [2000, LEFT | B], [2050, LEFT]);
    expect(masks(timeline, 2, 3000)).toEqual([LEFT, LEFT]);
  });

  it('keeps a tap for a late first tick, and knows a pause again after it', () => {
    const timeline = running();
    timeline.begin();
    timeline.record(2000, A);
    timeline.record(2005, 0);
    expect(masks(timeline, 2, 4000)).toEqual([A, 0]);
    timeline.record(4100, B);
    timeline.record(4105, 0);
    expect(masks(timeline, 1, 6000)).toEqual([0]);
  });

  it('stays true to the last change when there are too many to keep', () => {
    const timeline = running();
    for (let change = 0; change <= 5000; change++) timeline.record(1, change % 2 ? 0 : A, [change, 0]);
    expect(play(timeline, 300).at(-1)).toEqual({ mask: A, axes: [5000, 0] });
  });

  it('is neutral after clear()', () => {
    const timeline = running([1, LEFT], [20, LEFT | A]);
    timeline.sample(TICK_MS);
    timeline.clear([0, 0]);
    expect(masks(timeline, 1, TICK_MS)).toEqual([0]);
  });

  it('deals every press once and in order, and ends as the player did', () => {
    const change = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.constantFrom(A, B, LEFT, RIGHT));
    const property = fc.property(fc.array(change, { maxLength: 60, size: 'max' }), (changes) => {
      const timeline = running();
      const pressed: number[] = [];
      let [time, mask] = [0, 0];
      for (const [wait, bit] of changes) {
        time += wait;
        mask ^= bit;
        if (mask & bit) pressed.push(bit);
        timeline.record(time, mask);
      }
      const dealt = masks(timeline, 200);
      expect(dealt.map((now, tick) => now & ~(dealt[tick - 1] ?? 0)).filter(Boolean)).toEqual(pressed);
      expect(dealt.at(-1)).toBe(mask);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

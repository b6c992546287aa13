import { describe, expect, it } from 'vitest';
import { Gestures, type GesturesOptions } from '../index.ts';

function make(options: GesturesOptions = {}) {
  const heard: unknown[][] = [];
  const gestures = new Gestures({
    onPan: (...values) => heard.push(['pan', ...values]),
    onPinch: (...values) => heard.push(['pinch', ...values]),
    onTap: (...values) => heard.push(['tap', ...values]),
    travel: 6,
    near: 10,
    ms: 400,
    pinchMin: 8,
    ...options,
  });
  return { gestures, heard };
}

describe('Gestures', () => {
  it.each([
    ['a still finger, however slow', [2], 5000, true],
    ['a quick one that came back', [40, 5], 300, true],
    ['a slow one that came back', [40, 5], 500, false],
    ['a quick one that went away', [40], 100, false],
  ])('tells whether %s is a tap', (_, path, ms, isTap) => {
    const { gestures, heard } = make();
    const end = path[path.length - 1];
    gestures.down(1, 0, 0, 0);
    for (const x of path) gestures.move(1, x, 0);
    gestures.up(1, end, 0, ms);
    expect(heard.filter(([kind]) => kind === 'tap')).toEqual(isTap ? [['tap', end, 0]] : []);
  });

  it('pans by each move of a lone pointer, and ignores one that only hovers', () => {
    const { gestures, heard } = make();
    gestures.move(1, 5, 5);
    gestures.down(1, 10, 10);
    gestures.move(1, 30, 15);
    expect(heard).toEqual([['pan', 20, 5]]);
  });

  it.each([
    [{}, 100, ['pinch', 2, 100, 0, 50, 0]],
    [{ pinchPan: false }, 100, ['pinch', 2, 100, 0, 0, 0]],
    [{}, 4, ['pinch', null, 4, 0, 2, 0]],
  ])('with %j, pinches from %i apart to twice that', (options, apart, expected) => {
    const { gestures, heard } = make(options);
    gestures.down(1, 0, 0);
    gestures.down(2, apart, 0);
    gestures.move(2, 2 * apart, 0);
    expect(heard).toEqual([expected]);
  });

  it('never taps after a second pointer or a cancel', () => {
    const { gestures, heard } = make();
    gestures.down(1, 0, 0);
    gestures.down(2, 50, 0);
    gestures.up(2, 50, 0);
    gestures.up(1, 0, 0);
    gestures.down(3, 0, 0);
    gestures.cancel(3);
    gestures.up(3, 0, 0);
    expect(heard).toEqual([]);
  });

  it('does nothing with three pointers, and does not jump when one lifts', () => {
    const { gestures, heard } = make();
    for (const id of [0, 1, 2]) gestures.down(id, id * 50, 0);
    gestures.move(1, 80, 0);
    gestures.up(2, 100, 0);
    gestures.move(1, 40, 0);
    expect(heard).toEqual([['pinch', 0.5, 20, 0, -20, 0]]);
  });
});

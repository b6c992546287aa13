import { describe, expect, it } from 'vitest';
import { toFrame } from '../engine/input.ts';
import { A, B, DOWN, LEFT, RIGHT, UP } from '../index.ts';
import { Cursor, cellUnder, tappingBot } from './cursor.ts';
import { NOWHERE } from './grid.ts';

const layout = { width: 4, height: 3, x: 10, y: 20, side: 15 };

describe('a cursor', () => {
  it.each([
    [10, 20, 0],
    [24, 34, 0],
    [25, 35, 5],
    [69, 64, 11],
    [9, 20, NOWHERE],
    [70, 20, NOWHERE],
    [10, 65, NOWHERE],
  ])('finds the cell under %i, %i', (x, y, cell) => {
    expect(cellUnder(layout, x, y)).toBe(cell);
  });

  it('is on a tapped cell by the tick of the tap, and hears a held press once', () => {
    const cursor = new Cursor(layout);
    expect([cursor.read(A, [45, 40]), cursor.cell]).toEqual([A, 6]);
    expect(cursor.read(A, [45, 40])).toBe(0);
  });

  it('walks by keys from under a resting pointer, repeats, and stops at the edge', () => {
    const cursor = new Cursor(layout);
    cursor.read(0, [12, 22]);
    for (const mask of [UP, LEFT, DOWN]) expect(cursor.read(mask, [12, 22])).toBe(0);
    expect(cursor.cell).toBe(4);
    for (let tick = 0; tick < 40; tick++) cursor.read(RIGHT, [12, 22]);
    expect(cursor.cell).toBe(7);
  });

  it('chooses nothing beside the board, until a key brings it back', () => {
    const cursor = new Cursor(layout, 5);
    cursor.read(A, [0, 0]);
    expect(cursor.cell).toBe(NOWHERE);
    cursor.read(RIGHT, [0, 0]);
    expect(cursor.cell).toBe(6);
  });

  it("hears each of a bot's taps, even on one cell with no pause", () => {
    const cursor = new Cursor(layout);
    const bot = tappingBot(() => ({ layout, cell: 9, button: B, pause: 0 }));
    const heard = [0, 1, 2, 3].map(() => toFrame(bot())).map(({ mask, axes }) => cursor.read(mask, axes));
    expect([heard, cursor.cell]).toEqual([[B, 0, B, 0], 9]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../index.ts';
import { followCamera } from './camera.ts';
import { cellAt, neighbourAround, stepsBetween } from './grid.ts';
import { Steering, Walker } from './walker.ts';

const ROWS = ['xxxxxxx', 'x.....x', 'xxx.x.x', '......x', 'xxxxxxx'];
const GRID = { width: 7, height: 5 };
const CELLS = ROWS.join('');
const TILE = 8;
const canGo = (cell: number, direction: number) => CELLS[neighbourAround(GRID, cell, direction)] !== 'x';

/** Plays `[mask, ticks]` spans from the top left, at two pixels a tick. */
function play(spans: number[][], coasts: boolean, speed = 2, arrive?: (cell: number) => void) {
  const walker = new Walker(GRID, TILE, cellAt(GRID, 1, 1), RIGHT);
  const steering = new Steering(6);
  for (const [mask, ticks] of spans) {
    for (let tick = 0; tick < ticks; tick++) {
      steering.read(mask);
      steering.drive(walker, speed, { canGo, coasts, arrive });
    }
  }
  return [walker.x / TILE - 0.5, walker.y / TILE - 0.5];
}

describe('steering a walker', () => {
  // biome-ignore format: a table
  it.each([
    ['coasts to the wall', true, [[0, 40]], [5, 1]],
    ['takes a turn that was tapped early', true, [[0, 4], [DOWN, 1], [0, 40]], [3, 3]],
    ['forgets a turn that was tapped far too early', true, [[DOWN, 1], [0, 40]], [5, 1]],
    ['takes a turn that was pressed just late', true, [[0, 9], [DOWN, 1], [0, 40]], [3, 3]],
    ['keeps a later turn for the next corner', true, [[0, 11], [DOWN, 1], [0, 40]], [5, 3]],
    ['reverses between cells', true, [[0, 2], [LEFT, 1]], [1.25, 1]],
    ['goes one cell for a tap', false, [[RIGHT, 1], [0, 40]], [2, 1]],
    ['stops on the next cell when let go', false, [[RIGHT, 6], [0, 40]], [3, 1]],
    ['slides along a wall to the turn that is held', false, [[RIGHT, 1], [RIGHT | DOWN, 15]], [3, 3]],
    ['stands before a wall', false, [[UP, 10]], [1, 1]],
  ])('%s', (_, coasts, spans, place) => expect(play(spans, coasts)).toEqual(place));

  it('reaches every cell on its way and never enters a wall, at any speed', () => {
    const spans = fc.array(fc.tuple(fc.nat(15), fc.integer({ min: 1, max: 9 })), { maxLength: 30 });
    const speed = fc.double({ min: 0.1, max: 30, noNaN: true });
    const property = fc.property(spans, fc.boolean(), speed, (input, coasts, pixels) => {
      let last = cellAt(GRID, 1, 1);
      play(input, coasts, pixels, (cell) => {
        expect(CELLS[cell]).toBe('.');
        expect(stepsBetween(GRID, last, cell)).toBeLessThanOrEqual(1);
        last = cell;
      });
    });
    fc.assert(property, { seed: 1 });
  });

  it('comes in at the far edge without crossing the grid', () => {
    const walker = new Walker(GRID, TILE, cellAt(GRID, 0, 3), LEFT);
    walker.walk(TILE + 2, () => LEFT);
    expect(walker).toMatchObject({ cell: cellAt(GRID, 6, 3), x: 50, fromX: 60 });
  });
});

describe('a following camera', () => {
  const area = { x: 0, y: 20, width: 100, height: 100 };
  it.each([
    ['centres its subject', { x: 150, y: 30 }, 100],
    ['stops at the near edge', { x: 10, y: 30 }, 0],
    ['stops at the far edge', { x: 290, y: 30 }, 200],
  ])('%s, and centres a world that is too small to scroll', (_, subject, left) => {
    const calls: unknown[] = [];
    const seen = followCamera({ camera: (...to) => void calls.push(to) }, [300, 60], area, subject);
    expect(calls).toEqual([[left, -40]]);
    expect(seen).toEqual({ x: left, y: -20, width: 100, height: 100 });
  });
});

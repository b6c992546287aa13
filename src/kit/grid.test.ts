import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOWN, LEFT, RIGHT, readMap, UP } from '../index.ts';
import {
  DIRECTIONS,
  dx,
  dy,
  findPath,
  floodFill,
  NOWHERE,
  neighbour,
  opposite,
  stepsFrom,
  turned,
} from './grid.ts';

const map = readMap('px.x.\n.x.xx\n.....');
const isOpen = (cell: number) => map.cells[cell] !== 'x';

describe('directions', () => {
  it('turn and reverse', () => {
    expect(DIRECTIONS.map(opposite)).toEqual([DOWN, LEFT, UP, RIGHT]);
    expect([1, -1, 2, 4].map((quarters) => turned(UP, quarters))).toEqual([RIGHT, LEFT, DOWN, UP]);
  });

  it('cancel when opposites are held', () => {
    expect([dx(LEFT | RIGHT | UP), dy(LEFT | RIGHT | UP)]).toEqual([0, -1]);
  });

  it('never wrap round an edge', () => {
    expect(DIRECTIONS.map((direction) => neighbour(map, 4, direction))).toEqual([NOWHERE, NOWHERE, 9, 3]);
    expect(neighbour(map, NOWHERE, RIGHT)).toBe(NOWHERE);
  });
});

describe('searches', () => {
  it('go round walls, and leave out what is walled off', () => {
    expect(floodFill(map, 0, isOpen)).toEqual([0, 5, 10, 11, 12, 7, 13, 2, 14]);
    expect(findPath(map, 0, 2, isOpen)).toEqual([DOWN, DOWN, RIGHT, RIGHT, UP, UP]);
    expect(findPath(map, 0, 4, isOpen)).toBeUndefined();
    expect(findPath(map, 0, 0, isOpen)).toEqual([]);
  });

  it('measure from the nearest of several starts', () => {
    expect(stepsFrom(map, [0, 14], isOpen).slice(10)).toEqual([2, 3, 2, 1, 0]);
  });

  it('find paths that are open and as short as the distance', () => {
    const grid = { width: 6, height: 5 };
    const cell = fc.nat(29);
    fc.assert(
      fc.property(fc.array(cell, { maxLength: 12 }), cell, cell, (walls, from, to) => {
        const open = (next: number) => !walls.includes(next);
        const path = findPath(grid, from, to, open);
        expect(path?.length ?? NOWHERE).toBe(stepsFrom(grid, from, open)[to]);
        let at = from;
        for (const direction of path ?? []) {
          at = neighbour(grid, at, direction);
          expect(open(at)).toBe(true);
        }
        if (path) expect(at).toBe(to);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

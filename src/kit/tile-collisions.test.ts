import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { body } from './motion.ts';
import { moveBox, type Terrain } from './tile-collisions.ts';

const terrain = (...rows: string[]): Terrain => ({
  tileWidth: 16,
  tileHeight: 16,
  at: (column, row) => ({ x: 'solid', '-': 'platform' })[rows[row]?.[column]],
});
/** By its top left corner. */
const box = (x: number, y: number, vx: number, vy: number) => ({
  ...body(x + 5, y + 6, vx, vy),
  width: 10,
  height: 12,
});
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const speed = fc.oneof(between(-20, 20), between(-1e5, 1e5));

describe('a box among tiles', () => {
  it('slides along a floor to a wall, and says what stopped it', () => {
    const mover = box(0, 4, 100, 3);
    expect(moveBox(mover, terrain('...x', 'xxxx'))).toEqual({
      left: false,
      right: true,
      ceiling: false,
      floor: true,
    });
    expect(mover).toMatchObject({ x: 43, y: 10, fromX: 5, vx: 0, vy: 0 });
  });

  it.each([
    ['lands on', box(2, 0, 0, 500), false, { y: 10 }],
    ['jumps up through', box(2, 40, 0, -40), false, { y: 6 }],
    ['walks through', box(-20, 18, 60, 0), false, { x: 45 }],
    ['is not lifted by', box(2, 5, 0, 2), false, { y: 13 }],
    ['drops through', box(2, 4, 0, 2), true, { y: 12 }],
  ])('%s a platform', (_, mover, dropping, place) => {
    moveBox(mover, terrain('.', '-'), dropping);
    expect(mover).toMatchObject(
      Object.fromEntries(Object.entries(place).map(([key, value]) => [key, expect.closeTo(value)])),
    );
  });

  it('refuses a speed that is no number', () => {
    expect(() => moveBox(box(0, 0, Number.NaN, 0), terrain())).toThrow('cannot move by NaN, 0');
  });

  it('never leaves a room with thin walls, or enters a block, at any speed or size', () => {
    const blocks = fc.array(fc.boolean(), { minLength: 64, maxLength: 64 });
    const moves = fc.array(fc.tuple(speed, speed), { minLength: 1, maxLength: 12 });
    const property = fc.property(
      blocks,
      moves,
      between(0.1, 32),
      between(0.1, 20),
      (filled, speeds, width, height) => {
        // The room is a diamond, so that its walls meet only at their corners.
        const at = (column: number, row: number) => {
          const far = Math.abs(column) + Math.abs(row);
          return far === 8 ||
            (far > 2 && far < 8 && (column + row) % 3 === 0 && filled[(column * 8 + row) & 63])
            ? 'solid'
            : undefined;
        };
        const mover = { ...body(3.3 + width / 2, height / 2 - 7), width, height };
        for (const [vx, vy] of speeds) {
          moveBox(Object.assign(mover, { vx, vy }), { tileWidth: 16, tileHeight: 10, x: 3.3, y: -7, at });
          const [left, top] = [mover.x - width / 2 - 3.3, mover.y - height / 2 + 7];
          for (let column = Math.floor((left + 1e-4) / 16); column * 16 < left + width - 1e-4; column++) {
            for (let row = Math.floor((top + 1e-4) / 10); row * 10 < top + height - 1e-4; row++) {
              if (at(column, row) || Math.abs(column) + Math.abs(row) > 8) return false;
            }
          }
        }
        return true;
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('never falls through a line of platforms', () => {
    const line: Terrain = {
      tileWidth: 16,
      tileHeight: 16,
      at: (_, row) => (row === 3 ? 'platform' : undefined),
    };
    const property = fc.property(between(-500, 36), speed, speed, (y, vx, vy) => {
      const mover = box(0, y, vx, vy);
      moveBox(mover, line);
      expect(mover.y - 6).toBeCloseTo(Math.min(36, y + vy), 4);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

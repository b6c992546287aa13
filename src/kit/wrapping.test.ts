import { expect, it } from 'vitest';
import { body } from './motion.ts';
import { copiesInSight, gapAround, nearestCopy, turnBetween } from './wrapping.ts';

it('finds the short way round', () => {
  expect([gapAround(10, 30, 100), gapAround(10, 90, 100), gapAround(90, 310, 100)]).toEqual([20, -20, 20]);
  expect(turnBetween(0.1, 2 * Math.PI - 0.1)).toBeCloseTo(-0.2);
});

it('meets a body across only the edges that are joined', () => {
  const corner = body(98, 78);
  expect(nearestCopy(corner, { x: 1, y: 1 }, [100, 80])).toEqual(body(-2, -2));
  expect(nearestCopy(corner, { x: 1, y: 1 }, [100])).toEqual(body(-2, 78));
  expect(nearestCopy(corner, { x: 60, y: 60 }, [100, 80])).toBe(corner);
});

it('shows something in a corner four times', () => {
  expect(copiesInSight({ x: 2, y: 78 }, 5, [100, 80])).toHaveLength(4);
  expect(copiesInSight({ x: 2, y: 78 }, 5, [100]).map(({ x }) => x)).toEqual([2, 102]);
  expect(copiesInSight({ x: 50, y: 40 }, 5, [100, 80])).toHaveLength(1);
});

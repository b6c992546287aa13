import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxesTouch, circlesTouch, firstHit, MISS, sweepBoxes, sweepCircles } from './collisions.ts';
import { Lives } from './lives.ts';
import { aimAt, body, distance, drawnAt, move, wrapAcross } from './motion.ts';
import { moveShots, shot } from './shots.ts';
import { Waves } from './waves.ts';

const SEEDED = { seed: 9, numRuns: 1000 };
const place = fc.integer({ min: -30, max: 30 });
const size = fc.integer({ min: 1, max: 20 });
const movedBox = fc.tuple(place, place, place, place, size, size).map(([x, y, vx, vy, width, height]) => {
  const box = shot({ x, y }, { vx, vy, width, height });
  move(box);
  return box;
});
const MOMENTS = Array.from({ length: 200 }, (_, index) => (index + 0.5) / 200);

describe('motion', () => {
  it('draws a wrapped body at the edge, never across the screen', () => {
    const ship = body(99, 0, 4);
    move(ship);
    wrapAcross(ship, 100);
    expect([ship.x, drawnAt(ship, 0.5).x]).toEqual([3, 1]);
  });

  it('aims at a speed, and stops on the spot', () => {
    const mover = body(0, 0);
    aimAt(mover, { x: 30, y: -40 }, 10);
    expect([mover.vx, mover.vy]).toEqual([6, -8]);
    aimAt(mover, { x: 0, y: 0 }, 10);
    expect([mover.vx, mover.vy]).toEqual([0, 0]);
  });
});

describe('collisions', () => {
  it('lets nothing fast through anything thin', () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 5000 }),
      fc.integer({ min: 2, max: 900 }),
      (vx, x) => {
        const bullet = shot({ x: 0, y: 0 }, { width: 0.5, height: 0.5, vx });
        let [walls, rings] = [0, 0];
        while (bullet.x < x + 1) {
          move(bullet);
          if (boxesTouch(bullet, { x, y: 0, width: 0.01, height: 9 })) walls++;
          if (circlesTouch(bullet, { x, y: 0 }, 0.1)) rings++;
        }
        return walls > 0 && rings > 0;
      },
    );
    fc.assert(property, SEEDED);
  });

  it('finds the first touch of two moving boxes, as small steps would', () => {
    const property = fc.property(movedBox, movedBox, (a, b) => {
      const gapAt = (time: number) => {
        const [p, q] = [drawnAt(a, time), drawnAt(b, time)];
        const across = Math.abs(p.x - q.x) - (a.width + b.width) / 2;
        return Math.max(across, Math.abs(p.y - q.y) - (a.height + b.height) / 2);
      };
      const time = sweepBoxes(a, b);
      const noneEarlier = MOMENTS.every((moment) => moment >= time || gapAt(moment) > -1e-9);
      return noneEarlier && (time === MISS || gapAt(time) < 1e-9);
    });
    fc.assert(property, SEEDED);
  });

  it('finds the first touch of two moving circles, as small steps would', () => {
    const property = fc.property(movedBox, movedBox, size, (a, b, reach) => {
      const gapAt = (time: number) => distance(drawnAt(a, time), drawnAt(b, time)) - reach;
      const time = sweepCircles(a, b, reach);
      const noneEarlier = MOMENTS.every((moment) => moment >= time || gapAt(moment) > -1e-9);
      return noneEarlier && (time === MISS || gapAt(time) < 1e-9);
    });
    fc.assert(property, SEEDED);
  });

  it('hits the nearest target, wherever it is in the list', () => {
    const bullet = shot({ x: 0, y: 0 }, { width: 1, height: 1, vy: 100 });
    move(bullet);
    const targets = [80, -20, 30, 200].map((y) => ({ x: 0, y, width: 4, height: 1 }));
    expect(firstHit(bullet, targets)).toBe(targets[2]);
    expect(firstHit(bullet, [targets[1], targets[3]])).toBeUndefined();
  });
});

it('keeps only shots that are neither spent nor out of sight', () => {
  const shots = [1, 2, 500].map((vy) => shot({ x: 5, y: 5 }, { width: 1, height: 1, vy }));
  const missed: unknown[] = [];
  const flying = moveShots(
    shots,
    [10, 10],
    ({ vy }) => vy === 2,
    (lost) => missed.push(lost),
  );
  expect([flying, missed]).toEqual([[shots[0]], [shots[2]]]);
});

it('takes one life for one accident, and gives none past the most', () => {
  const lives = new Lives(2, 2, 2);
  expect([lives.gain(), lives.lose(), lives.lose()]).toEqual([false, true, false]);
  lives.tick();
  expect(lives.lose()).toBe(false);
  lives.tick();
  expect([lives.lose(), lives.left, lives.gain(), lives.left]).toEqual([true, 0, true, 1]);
});

it('rests before each wave, and ramps up or down to a limit', () => {
  const waves = new Waves(1);
  const seen = [1, 2, 3].map(() => {
    expect(waves.resting).toBe(true);
    waves.tick();
    expect(waves.resting).toBe(false);
    const values = [waves.ramp([1, 2, 4]), waves.ramp([9, -5, 0])];
    waves.next();
    return values;
  });
  expect(seen.flat()).toEqual([1, 9, 3, 4, 4, 0]);
});

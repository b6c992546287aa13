import { describe, expect, it } from 'vitest';
import { KEY_SPEED, Paddle } from '../games/paddles/shared/paddle.ts';
import { cos, LEFT, RIGHT, Rng, sin } from '../index.ts';
import { ball, bounce, foldBetween, reflect, type Solid, sweepBall, wallsAround } from './bounce.ts';
import { MISS } from './collisions.ts';
import { lengthOf } from './motion.ts';

function fly(mover: ReturnType<typeof ball>, solids: Solid[], spring = 1) {
  bounce(mover, solids, (_, normal) => reflect(mover, normal, spring));
  return mover;
}

describe('a ball', () => {
  const wall = { x: 10, y: 0, width: 0, height: 100 };

  it('uses the rest of the tick after a bounce', () => {
    expect(fly(ball({ x: 0, y: 0 }, 2, 16, 4), [wall])).toMatchObject({ x: 0, y: 4, vx: -16, vy: 4 });
  });

  it('keeps only its spring', () => {
    expect(fly(ball({ x: 0, y: 0 }, 2, 16, 0), [wall], 0.5)).toMatchObject({ x: 4, vx: -8 });
  });

  it('glances off a round peg', () => {
    const peg = { x: 10, y: 3, width: 0, height: 0, radius: 3 };
    const { vx, vy } = fly(ball({ x: 0, y: 0 }, 2, 10, 0), [peg]);
    expect(vx).toBeCloseTo(-2.8);
    expect(vy).toBeCloseTo(-9.6);
  });

  it('clears a corner that a square would catch', () => {
    const box = { x: 0, y: 0, width: 10, height: 10 };
    expect(sweepBall({ x: 13, y: 13, radius: 10 }, box)).toBe(MISS);
    expect(sweepBall({ x: 12, y: 12, radius: 10 }, box)).toBe(0);
  });

  it('goes on through a solid that is taken away', () => {
    const solids = [wall];
    const mover = ball({ x: 0, y: 0 }, 2, 16, 0);
    bounce(mover, solids, () => solids.pop());
    expect(mover.x).toBe(16);
  });

  it('never gets out of a cage of hairs, into a peg, or any slower', () => {
    const hairs = [-40, 40].flatMap((side) => [
      { x: side, y: 0, width: 0, height: 80 },
      { x: 0, y: side, width: 80, height: 0 },
    ]);
    const peg = { x: 0, y: 0, width: 0, height: 0, radius: 4 };
    const faults = [];
    for (let seed = 0; seed < 200; seed++) {
      const rng = new Rng(seed);
      const [angle, speed, radius] = [rng.float(0, 7), rng.float(1, 400), rng.float(0.5, 9)];
      const mover = ball({ x: 20, y: rng.float(-20, 20) }, radius, speed * cos(angle), speed * sin(angle));
      for (let tick = 0; tick < 40; tick++) {
        const { x, y, vx, vy } = fly(mover, [...hairs, peg]);
        const isFree =
          Math.max(Math.abs(x), Math.abs(y)) < 40.001 - radius && lengthOf(x, y) > radius + 3.999;
        if (!isFree || Math.abs(lengthOf(vx, vy) - speed) > 0.001) faults.push({ seed, tick });
      }
    }
    expect(faults).toEqual([]);
  });

  it('is where a bot expects it', () => {
    for (const vx of [-23, 7, 31]) {
      const mover = ball({ x: 30, y: 50 }, 2, vx, 0);
      for (let tick = 0; tick < 20; tick++) fly(mover, wallsAround({ x: 10, y: 0, width: 80, height: 100 }));
      expect(foldBetween(30 + 20 * vx, 12, 88)).toBeCloseTo(mover.x);
    }
  });
});

describe('a paddle', () => {
  function steer(paddle: Paddle, ticks: number, mask: number, axes?: number[]) {
    for (let tick = 0; tick < ticks; tick++) paddle.steer(0, 200, mask, axes);
  }

  it('builds up speed under a key, stops at once, and keeps inside its walls', () => {
    const paddle = new Paddle(100, 0, 20, 4);
    steer(paddle, 10, RIGHT);
    expect(paddle.vx).toBeCloseTo(KEY_SPEED);
    steer(paddle, 1, 0);
    expect(paddle.vx).toBe(0);
    steer(paddle, 99, LEFT);
    expect(paddle.x).toBe(10);
  });

  it('is not pulled back by a resting pointer once the keys have moved it', () => {
    const paddle = new Paddle(100, 0, 20, 4);
    steer(paddle, 9, 0, [40, 0]);
    expect(paddle.x).toBe(40);
    steer(paddle, 99, RIGHT, [40, 0]);
    steer(paddle, 9, 0, [40, 0]);
    expect(paddle.x).toBe(190);
    steer(paddle, 20, 0, [41, 0]);
    expect(paddle.x).toBe(41);
  });
});

import { shot } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { LEFT, RIGHT, Rng, verifyRun } from '../../../index.ts';
import { LAST_WAVE, STEAM_PER_MULTIPLE } from './brigade.ts';
import type { DropKind } from './dragon.ts';
import { BUCKET_STEP, GROUND_Y, TOP_BUCKET_Y } from './field.ts';
import Catcher from './index.ts';

/** Plays one tick, on which something falls from `y`, `offset` to the side of the buckets. */
function drop(game: Catcher, kind: DropKind, offset: number, y = TOP_BUCKET_Y - 10, vy = 4) {
  game.drops.push({ ...shot({ x: game.stack.x + offset, y }, { width: 8, height: 8, vy }), kind });
  game.update(0);
  return game;
}

/** The keys of a player who goes after the lowest ember, and nothing else. */
function chase({ drops, stack, dragon }: Catcher) {
  const gap = (drops.find(({ kind }) => kind === 'ember') ?? dragon.body).x - stack.x;
  return Math.abs(gap) < 3 ? 0 : gap < 0 ? LEFT : RIGHT;
}

describe('a catch', () => {
  it('builds steam dead centre, and loses some near the edge', () => {
    const game = new Catcher(1);
    for (let count = 0; count < STEAM_PER_MULTIPLE; count++) drop(game, 'ember', 2);
    expect([game.score, game.multiple]).toEqual([20, 2]);
    drop(game, 'ember', 14);
    expect([game.score, game.multiple]).toEqual([30, 1]);
  });

  it('of a gem pays, and of coal lets the steam out', () => {
    const game = drop(new Catcher(1), 'gem', 0);
    game.steam = 9;
    expect(drop(game, 'coal', 0)).toMatchObject({ score: 25, steam: 0, lives: { left: 3 } });
  });

  it('is made at any speed', () => {
    for (let seed = 0; seed < 100; seed++) {
      const rng = new Rng(seed);
      const game = new Catcher(seed);
      game.lives.left = 1;
      expect(drop(game, 'ember', rng.float(-16, 16), 150, rng.float(50, 400)).caught).toBe(1);
    }
  });
});

describe('a miss', () => {
  it('costs the lowest bucket, and puts out the other embers', () => {
    const lowest = TOP_BUCKET_Y + 2 * BUCKET_STEP;
    const game = drop(new Catcher(1), 'ember', 0, lowest);
    drop(game, 'ember', 50, 100);
    drop(game, 'ember', 50, GROUND_Y);
    expect([game.buckets.length, game.drops.length, game.caught]).toEqual([2, 0, 1]);
    expect(drop(game, 'ember', 0, lowest).caught).toBe(1);
  });

  it('of a gem or of coal costs nothing', () => {
    const game = drop(drop(new Catcher(1), 'gem', 50, GROUND_Y), 'coal', 50, GROUND_Y);
    expect([game.lives.left, game.drops]).toEqual([3, []]);
  });

  it('is made good by three spotless waves', () => {
    const game = drop(new Catcher(1), 'ember', 50, GROUND_Y);
    while (game.lives.left === 2) game.update(chase(game));
    expect([game.level, game.lives.left, game.fires]).toEqual([5, 3, []]);
  });

  it('ends an idle run', () => {
    expect(verifyRun(Catcher, new Array(3000).fill(0), { seed: 1 })).toMatchObject({
      over: true,
      won: false,
    });
  });
});

it('can be won with the keys alone on any seed, as the embers get faster', () => {
  for (let seed = 0; seed < 6; seed++) {
    const game = new Catcher(seed);
    const speeds: number[] = [];
    while (!game.over) {
      game.update(chase(game));
      speeds[game.level - 1] = Math.max(speeds[game.level - 1] ?? 0, game.drops[0]?.vy ?? 0);
    }
    expect([seed, game.won, game.level]).toEqual([seed, true, LAST_WAVE]);
    expect(speeds[LAST_WAVE - 1]).toBeGreaterThan(3 * speeds[0]);
  }
});

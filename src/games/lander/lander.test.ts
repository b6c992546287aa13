import { describe, expect, it } from 'vitest';
import { A, RIGHT, Rng, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { flyTo } from './bot.ts';
import { dockedCraft, LEG_LENGTH, travel } from './craft.ts';
import Lander from './index.ts';
import { DOCK_TICKS, RESULT_TICKS } from './round.ts';
import { makeSite, STOPS } from './site.ts';
import { groundAt, STEP, WIDTH } from './terrain.ts';

const SEEDS = Number(process.env.LANDER_SEEDS ?? 6);

/** Plays the tick on which the craft comes down on a pad. */
function touchDown(multiple: number, craft: object) {
  const game = new Lander(1);
  const [pad] = game.site.terrain.pads.filter((other) => other.multiple === multiple);
  game.docked = false;
  Object.assign(game.craft, { x: pad.x, y: pad.y - LEG_LENGTH - 0.01, vy: 0.1 }, craft);
  game.update(0);
  return game;
}

describe('touching down', () => {
  it.each([1, 2, 3, 5])('perfectly on the x%i pad multiplies the points', (multiple) => {
    const game = touchDown(multiple, {});
    expect([game.result?.verdict, game.score]).toEqual(['perfect', 250 * multiple]);
  });

  it.each([
    [{ vy: 0.5 }, 'delivered', 2],
    [{ fuel: 0 }, 'perfect', 2],
    [{ vy: 0.6 }, 'tooFast', 1],
    [{ vx: -0.4 }, 'skidded', 1],
    [{ tilt: 0.5 }, 'tipped', 1],
    [{ vy: 1, fuel: 0 }, 'dry', 1],
  ])('with %j is "%s", and leads to stop %i', (craft, verdict, stop) => {
    const game = touchDown(1, craft);
    expect(game.result?.verdict).toBe(verdict);
    expect(game.score).toBeLessThan(250);
    playFor(game, RESULT_TICKS);
    expect([game.stop, game.lives.left, game.craft.fuel]).toEqual([stop, stop + 1, game.craft.tank]);
  });

  it('gently off the pads costs only fuel', () => {
    const game = new Lander(1);
    game.site = { ...game.site, terrain: { ground: Array(53).fill(200), pads: [] } };
    game.docked = false;
    Object.assign(game.craft, { y: 200 - LEG_LENGTH - 0.01, vy: 0.1 });
    game.update(0);
    expect(game.result).toBe(null);
    expect(game.craft.vy).toBeLessThan(0);
    expect(game.craft.fuel).toBeLessThan(game.craft.tank);
  });
});

it('burns fuel, and falls without it', () => {
  const game = new Lander(1);
  game.site.letters = [];
  playFor(game, DOCK_TICKS.least + game.craft.tank, A);
  expect(game.craft.fuel).toBe(0);
  playFor(game, 20, A | RIGHT);
  expect([game.craft.vx, game.craft.vy > 0]).toEqual([0, true]);
});

describe('on many seeds', () => {
  it('every pad of every stop can be reached on one tank, with no letter to top it up', () => {
    const missed = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      for (let flight = 0; flight < STOPS * 4; flight++) {
        const game = new Lander(seed);
        game.dockAt(1 + Math.floor(flight / 4));
        game.site.letters = [];
        game.docked = false;
        const pad = game.site.terrain.pads[flight % 4];
        while (!game.result) game.update(flyTo(game, pad));
        if (game.result.pad !== pad)
          missed.push(`${seed}: stop ${game.stop} x${pad.multiple} ${game.result.verdict}`);
      }
    }
    expect(missed).toEqual([]);
  });

  it('the ground spans the screen, and is flat under each pad', () => {
    for (let seed = 0; seed < 150; seed++) {
      const { terrain } = makeSite(seed, 1 + (seed % STOPS));
      expect(terrain.ground).toHaveLength(WIDTH / STEP + 1);
      const edges = terrain.pads.map(({ x, width }) =>
        [-0.5, 0, 0.5].map((at) => groundAt(terrain, x + at * width)),
      );
      expect(edges).toEqual(terrain.pads.map(({ y }) => [y, y, y]));
    }
  });

  it('a craft that is let go falls unharmed for over a second', () => {
    for (let seed = 0; seed < 150; seed++) {
      const game = new Lander(seed);
      game.dockAt(1 + (seed % STOPS));
      playFor(game, DOCK_TICKS.most + 70);
      expect([game.docked, game.result, game.craft.fuel]).toEqual([false, null, game.craft.tank]);
    }
  });

  it('no speed carries the craft through a thin spire', () => {
    const rng = new Rng(1);
    const terrain = { ground: Array.from({ length: 53 }, (_, step) => (step === 26 ? 100 : 280)), pads: [] };
    for (let trial = 0; trial < 200; trial++) {
      const craft = {
        ...dockedCraft(makeSite(1, 1)),
        x: rng.float(60, 80),
        y: rng.float(94, 120),
        vx: rng.float(1, 40),
      };
      while (craft.x < 150 && travel(craft, terrain) === undefined);
      expect(craft.x).toBeLessThan(26 * STEP);
    }
  });
});

it('ends for an idle player, and is won by the best bot', () => {
  expect(verifyRun(Lander, Array(3600).fill(0))).toMatchObject({ over: true, score: 0 });
  expect(playBot(Lander, { seed: 1 }, { level: 5 })).toMatchObject({ over: true, won: true });
});

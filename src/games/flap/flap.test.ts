import { describe, expect, it } from 'vitest';
import { A, B, LEFT, RIGHT, Rng, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { BIRD, CEILING, makeBird } from './bird.ts';
import { acrossTo, glide, ledgesOf, perchOn, WIDTH } from './cove.ts';
import { DRIFT_TICKS, FALLEN_TICKS, SQUALL_TICKS } from './duel.ts';
import Flap from './index.ts';
import { ARRIVAL_TICKS, layEgg, makeRival } from './rivals.ts';

/** A wave that has begun, in which nobody comes unless a test sends them. */
function quiet(at?: { x: number; y: number }) {
  const game = new Flap(1);
  playFor(game, game.waves.rest - 1);
  Object.assign(game, { arrivalWait: Infinity });
  if (at) Object.assign(game.puffin, at, { perched: false });
  return game;
}

function gull(x: number, y: number) {
  return { ...makeRival(new Rng(1), { x, y }, 0, 1), age: ARRIVAL_TICKS, cruiseY: 250 };
}

describe('a meeting', () => {
  it.each([
    ['higher wins an egg', 5, { score: 100, eggs: 1, lives: 4 }],
    ['level bounces off', 0, { score: 0, eggs: 0, lives: 4 }],
    ['lower loses a life', -5, { score: 0, eggs: 0, lives: 3 }],
  ])('the player who is %s, even across the edge', (_, lead, outcome) => {
    for (const x of [60, WIDTH - 4]) {
      const game = quiet({ x, y: 50 });
      game.rivals.push(gull((x + 10) % WIDTH, 50 + lead));
      game.update(0);
      expect({ score: game.score, eggs: game.eggs.length, lives: game.lives.left }).toEqual(outcome);
    }
  });

  it('is worth more for a dive and for each win in one flight, until the player perches', () => {
    const game = quiet({ x: 60, y: 50 });
    for (const mask of [0, B]) {
      game.rivals.push(gull(60, 60));
      game.update(mask);
    }
    expect([game.score, game.multiple]).toEqual([100 + 2 * 200, 3]);
    playFor(game, 200);
    expect([game.puffin.perched, game.multiple]).toEqual([true, 1]);
  });
});

describe('flying', () => {
  it('climbs faster by tapping than by holding', () => {
    const [held, tapped] = [1, 6].map((every) => {
      const game = quiet({ x: 60, y: 230 });
      for (let tick = 0; tick < 50; tick++) game.update(tick % every === 0 ? A : 0);
      return game.puffin.y;
    });
    expect(held).toBeLessThan(200);
    expect(tapped).toBeLessThan(held - 10);
  });

  it('cannot stay at the top of the sky', () => {
    const game = quiet({ x: 60, y: CEILING });
    playFor(game, 20, A);
    expect(game.puffin.y).toBeGreaterThan(CEILING + 15);
  });

  it('into the sea costs a life, and the next starts at home', () => {
    const game = quiet({ x: 5, y: 262 });
    playFor(game, 30 + FALLEN_TICKS);
    expect([game.lives.left, game.puffin.x, game.puffin.perched]).toEqual([3, WIDTH / 2, true]);
  });

  it('for too long brings a squall', () => {
    const game = quiet();
    for (let tick = 1; tick < SQUALL_TICKS; tick++) game.update(tick & 2 ? LEFT : RIGHT);
    expect(game.squall).toBe(null);
    for (let tick = 0; tick < 600; tick++) game.update(tick & 2 ? LEFT : RIGHT);
    expect(game.lives.left).toBe(3);
  });

  it('without steering brings one early, which leaves at a turn', () => {
    const game = quiet();
    playFor(game, DRIFT_TICKS);
    expect(game.squall).not.toBe(null);
    game.update(LEFT);
    expect(game.squall).toBe(null);
  });
});

describe('an egg', () => {
  it('hatches into a fiercer rival', () => {
    const game = quiet();
    game.eggs.push(layEgg(gull(112, 110), 0));
    playFor(game, game.hatchTicks + 1);
    expect([game.eggs.length, game.rivals.map(({ rank }) => rank)]).toEqual([0, [1]]);
  });

  it('is worth three times as much before it bounces', () => {
    const scores = [false, true].map((hasBounced) => {
      const game = quiet();
      game.eggs.push({ ...layEgg(gull(112, 200), 0), hasBounced });
      playFor(game, 90);
      return game.score;
    });
    expect(scores).toEqual([150, 50]);
  });
});

describe('on many seeds', () => {
  it('no speed carries a bird through a ledge, or into one', () => {
    const rng = new Rng(1);
    for (let trial = 0; trial < 1000; trial++) {
      const ledges = ledgesOf(rng.between(1, 8));
      const ledge = rng.pick(ledges);
      const side = rng.pick([-1, 1]);
      const { x } = perchOn(ledge, BIRD.height, rng.float(-0.5, 0.5) * ledge.width);
      const bird = {
        ...makeBird({ x, y: ledge.y + side * rng.float(9.1, 12) }, 1, 1),
        vx: rng.float(-4, 4),
        vy: -side * rng.float(4, 60),
      };
      glide(bird, ledges);
      expect(side * (bird.y - ledge.y)).toBeGreaterThanOrEqual(9);
    }
  });

  it('nobody is ever inside a ledge', () => {
    const game = new Flap(3);
    const bot = Flap.bot(game, 3);
    let inside = 0;
    while (game.tick < 8000 && !game.over) {
      game.update(bot());
      for (const mover of [game.puffin, ...game.rivals, ...game.eggs]) {
        for (const ledge of game.ledges) {
          const isLevel = Math.abs(mover.y - ledge.y) < (mover.height + ledge.height) / 2;
          if (isLevel && Math.abs(acrossTo(mover, ledge)) < (mover.width + ledge.width) / 2) inside++;
        }
      }
    }
    expect([game.level > 4, inside]).toEqual([true, 0]);
  });

  it('a player at home is safe for the first two seconds of any wave', () => {
    for (let seed = 0; seed < 100; seed++) {
      const game = new Flap(seed);
      game.waves.number = 1 + (seed % 25);
      Object.assign(game.puffin, perchOn(game.ledges[0], BIRD.height));
      playFor(game, game.waves.rest + 120);
      expect(game.lives.left).toBe(4);
    }
  });

  it('an idle run ends', () => {
    for (let seed = 0; seed < 5; seed++)
      expect(verifyRun(Flap, Array(10_800).fill(0), { seed }).over).toBe(true);
  });
});

it('has a bot that is better at level 5', () => {
  const [novice, expert] = [1, 5].map((level) => playBot(Flap, { seed: 1 }, { level, ticks: 7200 }).score);
  expect(expert).toBeGreaterThan(1.5 * novice);
});

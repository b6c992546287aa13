// Ways in which games were once too easy, too harsh or endless.
import { describe, expect, it } from 'vitest';
import { A, DOWN, LEFT, RIGHT, UP } from '../index.ts';
import { type ArcadeGameClass, maxTicksOf, tickRateOf } from '../kinds/arcade/contract.ts';
import { Runner } from '../kinds/arcade/runner.ts';
import { playBot } from '../testing/kinds/arcade/play-bot.ts';
import { randomPlayer } from '../testing/kinds/realtime/random-player.ts';
import Bubbles from './bubbles/index.ts';
import Claim from './claim/index.ts';
import Crawler from './crawler/index.ts';
import Flap from './flap/index.ts';
import Hopper from './hopper/index.ts';
import Ladders from './ladders/index.ts';
import Mines from './mines/index.ts';
import Bricks from './paddles/bricks/index.ts';
import Slide from './slide/index.ts';
import Starlane from './starlane/index.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];

function scoreOf(Game: ArcadeGameClass, seed: number, maskAt: (tick: number) => number) {
  const runner = new Runner(Game, { seed });
  while (!runner.game.over && runner.tick < maxTicksOf(Game))
    runner.step({ mask: maskAt(runner.tick), target: -1 });
  return runner.game.score;
}

describe('a simple trick', () => {
  it.each<[string, ArcadeGameClass, (tick: number) => number]>([
    ['holding Fire in crawler', Crawler, () => A],
    ['holding Fire in a corner of crawler', Crawler, () => A | LEFT],
    ['six ticks on and six off in flap', Flap, (tick) => (tick % 12 < 6 ? A : 0)],
    ['holding Up and Slow in claim', Claim, () => UP | A],
  ])('loses to the level 1 bot: %s', (_, Game, maskAt) => {
    for (const seed of SEEDS)
      expect(scoreOf(Game, seed, maskAt)).toBeLessThan(playBot(Game, { seed }, { level: 1 }).score);
  });

  it('gives claim no opening that is the same on every seed', () => {
    expect(new Set(SEEDS.map((seed) => scoreOf(Claim, seed, () => UP | A))).size).toBeGreaterThan(3);
  });
});

it.each(Object.entries({ Starlane, Bubbles, Ladders }))(
  '%s takes no life in its first eight seconds',
  (_, Game) => {
    for (const seed of SEEDS) {
      const held = [0, UP, DOWN, LEFT, RIGHT].map((mask) => () => mask);
      for (const player of [...held, randomPlayer(Game, seed)]) {
        const game = new Game(seed);
        const { left } = game.lives;
        while (game.tick < 8 * tickRateOf(Game) - 1) game.update(player() as number);
        expect(game.lives.left).toBe(left);
      }
    }
  },
);

it.each(Object.entries({ Hopper, Bricks }))(
  '%s ends a run of the best bot within twelve minutes',
  (_, Game) => {
    const ticks = 12 * 60 * tickRateOf(Game);
    for (const seed of [1, 2]) expect(playBot(Game, { seed }, { level: 5, ticks }).over).toBe(true);
  },
);

it.each(Object.entries({ Slide, Mines }))(
  '%s has a mode in which quicker play ranks well ahead',
  (_, Game) => {
    const { opts, rank } = Game.modes[1];
    const [slow, quick] = [4, 5].map((level) => playBot(Game, { seed: 1, opts }, { level }));
    expect([rank, slow.won, quick.won]).toEqual(['ticks', true, true]);
    expect(quick.ticks).toBeLessThan(0.8 * slow.ticks);
    // Boards from before the game had modes are stored under no name.
    expect(Game.modes[0]).toMatchObject({ id: '', opts: {}, rank: 'score' });
  },
);

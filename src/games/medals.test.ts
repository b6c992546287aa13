import { describe, expect, it } from 'vitest';
import { A, B, DOWN, LEFT, RIGHT, UP } from '../index.ts';
import { maxTicksOf, playsSolo } from '../kinds/arcade/contract.ts';
import { medalCount, targetsOf } from '../kinds/arcade/medals.ts';
import { Runner } from '../kinds/arcade/runner.ts';
import { resultOf } from '../kinds/arcade/verify.ts';
import { botMedian, MEDAL_LEVELS } from './fixtures/bot-medals.ts';
import { GAME_IDS, gameEntry } from './index.ts';

const GAMES = await Promise.all(
  GAME_IDS.map(async (id) => (await import(/* @vite-ignore */ `../../${gameEntry(id)}`)).default),
);
const MODES = GAMES.filter(playsSolo).flatMap((Game) =>
  (Game.modes ?? [undefined]).map((mode) => ({
    name: `${Game.id} ${mode?.id ?? ''}`.trim(),
    Game,
    mode,
    targets: targetsOf(Game).find((targets) => targets.mode === (mode?.id ?? '')),
  })),
);

const tapping = (tick: number, mask: number) => (tick % 12 < 6 ? mask : 0);
const TRICKS: Record<string, (tick: number) => number> = {
  ...Object.fromEntries(
    [0, UP, DOWN, LEFT, RIGHT].flatMap((way) =>
      [0, A, B].map((button) => [`holding ${way | button}`, () => way | button]),
    ),
  ),
  tapping: (tick) => tapping(tick, A),
  sweeping: (tick) => (tick % 60 < 30 ? LEFT : RIGHT) | tapping(tick, A),
  circling: (tick) => tapping(tick, [UP, RIGHT, DOWN, LEFT][Math.floor(tick / 12) % 4]),
};

it('gives every game other names to be found by', () => {
  expect(GAMES.filter(({ keywords }) => !keywords?.length).map(({ id }) => id)).toEqual([]);
});

describe('medals', () => {
  it.each(MODES)('of $name are out of reach of a held input or a fixed rhythm', ({ Game, mode, targets }) => {
    expect(targets?.figures).toHaveLength(3);
    for (const [trick, maskAt] of Object.entries(TRICKS)) {
      for (const seed of [1, 2]) {
        const runner = new Runner(Game, { seed, opts: mode?.opts });
        while (!runner.game.over && runner.tick < maxTicksOf(Game))
          runner.step({ mask: maskAt(runner.tick), target: -1 });
        expect(medalCount(targets, resultOf(runner)), `${trick}, seed ${seed}`).toBe(0);
      }
    }
  });

  // Those whose bots are quick. scripts/medals.ts measures them all.
  const sample = ['snake', 'hoops', 'pipes', 'descent', 'slide', 'slide sprint', 'mines sprint'];
  it.each(sample)('of %s are within a tenth of what its bots do', (name) => {
    const { Game, mode, targets } = MODES.find((each) => each.name === name);
    for (const [at, level] of MEDAL_LEVELS.entries())
      expect(Math.abs(targets.figures[at] / botMedian(Game, mode, level, 15) - 1)).toBeLessThan(0.1);
  });
});

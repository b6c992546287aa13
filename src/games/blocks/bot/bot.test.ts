import { describe, expect, test } from 'vitest';
import { toFrame } from '../../../engine/input.ts';
import { playBot } from '../../../testing/index.ts';
import { ITEM } from '../controls.ts';
import { attackAMinute } from '../figures.ts';
import { Bundled } from '../fixtures/bundled.ts';
import { playMatch } from '../fixtures/match.ts';
import { numberOf, Play, repeat } from '../fixtures/play.ts';
import { duelBaseline, stackAlone } from '../fixtures/trials.ts';
import Blocks from '../index.ts';
import type { ItemId } from '../items.ts';

function drive(play: Play, level: number, until: (game: Blocks) => boolean) {
  const { game, runner } = play;
  const bot = Bundled.bot(game, level);
  while (!game.over && !until(game)) runner.step(toFrame(bot()));
  return game;
}

describe('strength', () => {
  test('level 5 clears 1,000 lines and sends 40 rows a minute', () => {
    const game = drive(new Play({ mode: 'marathon' }, { seats: 1 }), 5, ({ tally }) => tally.lines >= 1000);
    expect(game.over).toBe(false);
    expect(attackAMinute(game)).toBeGreaterThanOrEqual(40);
  });

  test.each([1, 2, 3])('level 5 sends 0.65 a piece under League rules, at its pace (seed %i)', (seed) => {
    const { over, tally, ticks } = stackAlone(5, seed, 1000);
    expect(over).toBe(false);
    expect(tally.attack).toBeGreaterThanOrEqual(650);
    expect(ticks / 1000).toBeCloseTo(21, 0);
  });

  test('level 5 beats the one that could not spin in four duels of five', () => {
    const seeds = Array.from({ length: 10 }, (_, index) => index + 1);
    expect(seeds.filter((seed) => duelBaseline(seed).won).length).toBeGreaterThanOrEqual(8);
  });

  test.each([1, 2, 3])('level 1 is slow, hardly attacks and tops out unaided (seed %i)', (seed) => {
    const game = drive(
      new Play({ mode: 'marathon' }, { seed, seats: 1 }),
      1,
      ({ ticks }) => ticks > 15 * 3600,
    );
    expect(game.over).toBe(true);
    expect(game.tally.lines).toBeGreaterThan(5);
    expect(game.tally.pieces / (game.ticks / 60)).toBeLessThan(0.55);
    expect(attackAMinute(game)).toBeLessThan(4);
  });

  test.each([2, 3, 4, 5])('level %i beats the level below in most duels', (level) => {
    const wins = [1, 2, 3, 4, 5].filter((seed) => playMatch([level - 1, level], seed).seats[1].place === 1);
    expect(wins.length).toBeGreaterThanOrEqual(4);
  });
});

describe('a bot', () => {
  test('plays the same every time, and only reads the game', () => {
    const run = () => playBot(Blocks, { seed: 4 }, { level: 3, ticks: 2000 });
    expect(run()).toEqual(run());
    const { game, runner } = new Play();
    const bot = Blocks.bot(game, 5);
    for (let tick = 0; tick < 200; tick++) {
      const before = runner.hash();
      const input = bot();
      expect(runner.hash()).toBe(before);
      runner.step(toFrame(input));
    }
  });

  test('plays differently from its twin in the next seat', () => {
    const [first, second] = [0, 1].map((seat) => new Play({}, { seat }));
    for (const play of [first, second]) drive(play, 2, ({ ticks }) => ticks > 3000);
    expect(first.picture()).not.toEqual(second.picture());
  });

  test('slows down for odd shapes, and clears lines with them', () => {
    const play = new Play({ transformSeconds: 30 }).receive('transform');
    const game = drive(play, 5, ({ supply }) => supply.oddTicks === 0);
    expect(game.tally.pieces).toBeLessThanOrEqual(30);
    expect(game.tally.lines).toBeGreaterThan(4);
    expect(game.field.height).toBeLessThan(12);
  });

  test('digs out of a stack that a swap drops under it in mid-move', () => {
    const play = new Play({}, { seats: 1 });
    const board = new Play().stack(...repeat('XXXX.XXXXX', 7), ...repeat('X.XXXXXXXX', 7)).game.exportBoard();
    play.runner.post({ kind: 'freeze', tick: 46, partner: 1 });
    play.runner.post({ kind: 'thaw', tick: 80, board });
    const game = drive(play, 5, ({ ticks }) => ticks > 1200);
    expect([game.over, game.field.height < 10]).toEqual([false, true]);
  });

  test.each<[ItemId, number, string | undefined]>([
    ['addLine', 2, 'rival'],
    ['blackout', 2, 'rival'],
    ['transform', 2, 'rival'],
    ['quake', 2, 'rival'],
    ['scatter', 2, 'rival'],
    ['wipe', 2, 'rival'],
    ['clearLine', 2, 'self'],
    ['gravity', 8, 'self'],
    ['nuke', 14, 'self'],
    ['nuke', 2, undefined],
    ['swap', 14, 'rival'],
    ['swap', 2, undefined],
  ])('with %s and a stack of %i aims at %s', (id, height, target) => {
    const { game } = new Play().stack(...repeat('XXXX.XXXXX', height));
    game.inventory.push(numberOf(id));
    expect(Blocks.bot(game, 3)()).toEqual(target ? { mask: ITEM, target } : 0);
  });
});

describe('a match of bots', () => {
  test('ends with every place given, with items on every block', () => {
    const match = playMatch([5, 4, 3, 2, 1, 5], 9, {
      itemChance: 100,
      swapWeight: 20,
      previews: 0,
      startLevel: 15,
    });
    expect(match.faults).toEqual([]);
    expect(match.seats.map(({ ending }) => ending).toSorted()).toEqual([...repeat('over', 5), 'survived']);
  });

  test('is ended by the rising floor, even for a bot that nothing else touches', () => {
    const game = drive(new Play({ risingAfter: 1 }), 5, ({ ticks }) => ticks > 10 * 3600);
    expect(game.ticks).toBeGreaterThan(3600);
    expect(game.ticks).toBeLessThan(3.5 * 3600);
  });
});

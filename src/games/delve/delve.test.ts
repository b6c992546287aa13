import { body, cellAt, floodFill } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { toFrame } from '../../engine/input.ts';
import { bag, DOWN, LEFT, RIGHT, slots, UP } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { randomPlayer } from '../../testing/kinds/realtime/random-player.ts';
import { CAMP_ROWS, COLUMNS, HEARTSTONE, STRATUM_ROWS } from './cave.ts';
import { DASH, NEXT_ITEM, USE } from './controls.ts';
import { FULL_LAMP } from './expedition.ts';
import { generateCave, SAFE_ROWS } from './generate.ts';
import Delve from './index.ts';
import { MINER_HALF } from './miner.ts';
import { FIRST_HAUL } from './tutorial.ts';

function play(game: Delve, ticks: number, mask = 0, axes?: number[]) {
  for (let tick = 0; tick < ticks; tick++) game.update(mask, axes);
}

function press(game: Delve, ...buttons: number[]) {
  for (const button of buttons) {
    game.update(button);
    game.update(0);
  }
}

/** A miner in a one-cell hole, in plain soil with no bats. `at` counts cells from there. */
function buried(row = 10) {
  const game = new Delve(1);
  const { cave } = game;
  const at = (across: number, down: number) => cellAt(cave, 7 + across, row + down);
  for (const cell of cave.ground.keys()) if (!cave.isCamp(cell)) cave.ground[cell] = 'soil';
  cave.loot.fill(null);
  game.hazards.bats = [];
  cave.ground[at(0, 0)] = 'open';
  Object.assign(game.miner.body, cave.middleOf(at(0, 0)));
  game.update(0);
  return { game, cave, at };
}

function tunnel({ cave, at }: ReturnType<typeof buried>) {
  for (let across = -7; across <= 7; across++) cave.ground[at(across, 0)] = 'open';
}

describe('the cave', () => {
  it('always has a safe start with enough ore, and a way down past no granite, lava or gas', () => {
    for (let seed = 0; seed < 100; seed++) {
      const { cave, roosts } = generateCave(seed);
      const start = [CAMP_ROWS * COLUMNS, (CAMP_ROWS + SAFE_ROWS) * COLUMNS];
      expect(new Set(cave.ground.slice(...start))).toEqual(new Set(['soil']));
      expect(cave.loot.slice(...start).filter(Boolean).length).toBeGreaterThanOrEqual(FIRST_HAUL);
      expect(roosts.every((cell) => cave.ground[cell] === 'open' && cell >= start[1])).toBe(true);
      const reached = floodFill(cave, 0, (cell) => ['open', 'soil'].includes(cave.ground[cell]));
      expect(reached.includes(cave.cellUnder(HEARTSTONE))).toBe(true);
    }
  });

  it('never lets the miner into rock, however the controls are mashed', () => {
    for (let seed = 0; seed < 6; seed++) {
      const game = new Delve(seed);
      const player = randomPlayer(Delve, seed);
      let stuck = 0;
      while (!game.over && game.tick < 2000) {
        const { mask, axes } = toFrame(player());
        // Left alone, a masher spends the whole run in the shop.
        game.shop = null;
        game.update(game.inCamp ? DOWN : mask, game.inCamp ? [0, 0] : axes);
        const { x, y } = game.miner.body;
        for (const across of [-MINER_HALF, MINER_HALF]) {
          for (const down of [-MINER_HALF, MINER_HALF]) {
            if (game.cave.isSolid(game.cave.cellUnder({ x: x + across, y: y + down }))) stuck++;
          }
        }
      }
      expect([stuck, game.tally.dug > 5]).toEqual([0, true]);
    }
  });
});

describe('the miner', () => {
  it('walks as fast as the stick leans, and dashes faster, but not twice at once', () => {
    const travel = (mask: number, lean: number) => {
      const game = new Delve(1);
      const from = game.miner.body.x;
      for (let tick = 0; tick < 16; tick++) game.update(tick % 2 ? 0 : mask, [lean, 0]);
      return [game.miner.body.x - from, game.tally.dashed];
    };
    expect(travel(0, 8)[0]).toBeCloseTo(travel(0, 16)[0] / 2);
    expect(travel(0, 900)[0]).toBeCloseTo(travel(0, 16)[0]);
    expect(travel(DASH, 16)[0]).toBeGreaterThan(travel(0, 16)[0] * 1.5);
    expect(travel(DASH, 16)[1]).toBe(1);
  });

  it('digs more slowly deeper down, faster with a better pick, and never through granite', () => {
    const ticksToDig = (row: number, grade: number) => {
      const { game } = buried(row);
      game.outfit.wear({ id: 1, place: 'pick', grade });
      while (game.tally.dug === 0) game.update(RIGHT);
      return game.tick;
    };
    expect(ticksToDig(10 + STRATUM_ROWS, 0)).toBeGreaterThan(ticksToDig(10, 0));
    expect(ticksToDig(10, 1)).toBeLessThan(ticksToDig(10, 0));
    const { game, cave, at } = buried();
    cave.ground[at(1, 0)] = 'granite';
    play(game, 300, RIGHT);
    expect(game.cell).toBe(at(0, 0));
  });

  it('leaves ore lying while the sack is full, and takes it later', () => {
    const { game, cave, at } = buried();
    bag.add(game.outfit.sack, 'copper', game.outfit.capacity);
    cave.loot[at(1, 0)] = 'gold';
    while (game.cell !== at(1, 0)) game.update(RIGHT);
    expect(cave.loot[at(1, 0)]).toBe('gold');
    game.outfit.sell();
    game.update(0);
    expect([cave.loot[at(1, 0)], game.outfit.sack]).toEqual([null, { gold: 1 }]);
  });
});

describe('hazards', () => {
  it.each([
    ['stays', 0, 2],
    ['walks on', RIGHT, 3],
  ])('drop a boulder where the miner dug, who %s', (_, mask, hearts) => {
    const { game, cave, at } = buried();
    cave.ground[at(1, -1)] = 'boulder';
    while (game.cell !== at(1, 0)) game.update(RIGHT);
    play(game, 60, mask);
    expect([game.lives.left, cave.ground[at(1, -1)]]).toEqual([hearts, 'open']);
  });

  it('set gas off after a warning, and in a chain', () => {
    const { game, cave, at } = buried();
    cave.ground[at(1, 0)] = 'gas';
    cave.ground[at(2, 0)] = 'gas';
    while (game.tally.dug === 0) game.update(RIGHT);
    play(game, 30);
    expect(game.lives.left).toBe(3);
    play(game, 60);
    expect([game.lives.left, cave.ground[at(3, 1)]]).toEqual([2, 'open']);
  });

  it.each([
    ['walks', 0, 2],
    ['dashes', DASH, 3],
  ])('put lava and a bat before a miner who %s', (_, button, hearts) => {
    for (const hazard of ['lava', 'bat']) {
      const scene = buried();
      const { game, cave, at } = scene;
      tunnel(scene);
      const { x, y } = cave.middleOf(at(2, 0));
      if (hazard === 'lava') cave.ground[at(1, 0)] = 'lava';
      else game.hazards.bats = [{ ...body(x, y), awake: false, fleeing: 0 }];
      play(game, 25, RIGHT | button);
      expect([game.lives.left, game.hazards.bats]).toEqual([hearts, []]);
    }
  });
});

describe('the pack', () => {
  it('has bombs that break granite and spare a miner who runs', () => {
    const scene = buried();
    const { game, cave, at } = scene;
    tunnel(scene);
    cave.ground[at(0, 2)] = 'granite';
    press(game, USE);
    play(game, 60, LEFT);
    expect([cave.ground[at(0, 2)], game.lives.left]).toEqual(['open', 3]);
    expect(slots.count(game.outfit.pack, 'bomb')).toBe(1);
  });

  it('keeps a tonic that would be wasted', () => {
    const { game } = buried();
    for (let count = 0; count < 3; count++) game.outfit.stow('tonic');
    press(game, NEXT_ITEM, USE, USE, USE);
    expect([game.lives.left, slots.count(game.outfit.pack, 'tonic')]).toEqual([5, 1]);
  });

  it('pours its oil into a dry lamp, and without any the run ends', () => {
    const { game } = buried();
    game.outfit.stow('oil');
    game.oil = 10;
    play(game, 100);
    expect([game.over, slots.count(game.outfit.pack, 'oil')]).toEqual([false, 0]);
    play(game, 1100);
    expect([game.over, game.won]).toEqual([true, false]);
  });
});

describe('camps', () => {
  function inShop(coins: number) {
    const game = new Delve(1);
    bag.add(game.outfit.purse, 'coin', coins);
    press(game, USE);
    return game;
  }

  it('fill the lamp on the first visit only', () => {
    const { game } = buried(STRATUM_ROWS - 1);
    game.oil = 1000;
    play(game, 8, DOWN);
    expect([game.level, game.oil > FULL_LAMP - 20]).toEqual([2, true]);
    game.oil = 1000;
    play(game, 10, UP);
    play(game, 10, DOWN);
    expect(game.oil).toBeLessThan(1000);
  });

  it('buy ore for coins and points', () => {
    const game = inShop(0);
    Object.assign(game.outfit.sack, { copper: 2, gold: 1 });
    press(game, USE, USE);
    expect([game.outfit.coins, game.outfit.load, game.score]).toEqual([35, 0, 140]);
  });

  it('sell each piece of gear once, and keep what is taken off', () => {
    const game = inShop(250);
    press(game, DOWN, USE);
    expect([game.outfit.coins, game.outfit.grade('pick')]).toEqual([230, 0]);
    press(game, USE, USE, RIGHT, USE, USE);
    expect([game.outfit.coins, game.outfit.grade('pick')]).toEqual([50, 2]);
    press(game, RIGHT, USE, LEFT, LEFT, USE);
    expect([game.outfit.coins, game.outfit.grade('pick'), game.outfit.spares.length]).toEqual([50, 1, 1]);
  });

  it('charge nothing for a supply that the pack cannot hold', () => {
    const game = inShop(100);
    press(game, UP, ...new Array(9).fill(USE));
    expect([slots.count(game.outfit.pack, 'bomb'), game.outfit.coins]).toEqual([9, 30]);
  });

  it('close their shop on the dash button, but not on a flick', () => {
    const game = inShop(0);
    game.update(DASH, [0, 16]);
    game.update(0);
    expect(game.shop?.row).toBe(1);
    press(game, DASH);
    expect(game.shop).toBeNull();
  });
});

it('can be won, and its bot plays far better at level 5 than at level 1', () => {
  const [weak, strong] = [1, 5].map((level) => playBot(Delve, { seed: 2 }, { level }));
  expect([weak.won, strong.won, strong.over]).toEqual([false, true, true]);
  expect(strong.score).toBeGreaterThan(3 * weak.score);
});

import { describe, expect, test } from 'vitest';
import { HARD_DROP, HOLD, ITEM, TURN_HALF } from './controls.ts';
import { fits } from './field.ts';
import { numberOf, Play, repeat } from './fixtures/play.ts';
import { ITEMS } from './items.ts';

const NO_WEIGHTS = Object.fromEntries(ITEMS.map(({ id }) => [`${id}Weight`, 0]));
const STACK = ['.3........', 'XX..X1....', 'X.XXXX.XXX'];

const rolled = (play: Play, pieces: number) =>
  Array.from({ length: pieces }, () => play.game.supply.take().items).flat();

describe('items', () => {
  test('come on 5 % of blocks, rolled for each seat', () => {
    const [first, second] = [0, 1].map((seat) => rolled(new Play({ itemChance: undefined }, { seat }), 5000));
    expect(first.filter(Boolean).length / first.length).toBeCloseTo(0.05, 2);
    expect(new Set(first).size).toBe(ITEMS.length + 1);
    expect(first).not.toEqual(second);
  });

  test('follow their weights', () => {
    const items = rolled(new Play({ ...NO_WEIGHTS, itemChance: 100, nukeWeight: 1, wipeWeight: 3 }), 2000);
    expect(new Set(items)).toEqual(new Set([numberOf('nuke'), numberOf('wipe')]));
    expect(items.filter((item) => item === numberOf('nuke')).length / items.length).toBeCloseTo(0.25, 1);
  });

  test.each([{ items: false }, NO_WEIGHTS])('can be switched off (%#)', (opts) => {
    expect(rolled(new Play({ ...opts, itemChance: 100 }), 50).some(Boolean)).toBe(false);
  });

  test('stay with their block through a hold and a turn', () => {
    const play = new Play().give('J', undefined, [7, 0, 0, 0]).tap(HOLD, HARD_DROP).stack();
    expect(play.tap(HOLD, TURN_HALF, HARD_DROP).picture()).toEqual(['...XXX....', '.....7....']);
  });

  test('are collected with their row, oldest first, until the inventory is full', () => {
    const play = new Play({ inventorySize: 3 }).stack('5.........', '34XX..XXX6', '1XXX..XXX2');
    expect(play.give('O').tap(HARD_DROP).game.inventory).toEqual([1, 2, 3]);
    expect(play.events.filter((event) => event === 'itemPickup')).toHaveLength(1);
  });

  test('are sent oldest first, one a press, to the target with a flash', () => {
    const play = new Play();
    play.game.inventory.push(numberOf('quake'), numberOf('nuke'));
    play.press(ITEM, 20, 1);
    const { name: text, color } = ITEMS[numberOf('quake') - 1];
    expect(play.sent).toEqual([{ to: 'target', type: 'quake', target: 1, flash: { text, color } }]);
    expect(play.game.inventory).toEqual([numberOf('nuke')]);
  });

  test('work on oneself, and the key does nothing with none', () => {
    const play = new Play().stack(...STACK).tap(ITEM);
    play.game.inventory.push(numberOf('nuke'));
    expect(play.tap(ITEM).wait().picture()).toEqual([]);
    expect([play.events, play.sent]).toEqual([['itemUse', 'itemHit'], []]);
  });
});

describe('the item', () => {
  test('add line raises a row at once', () => {
    const play = new Play().stack(...STACK).receive('addLine');
    expect(play.picture()).toEqual([...STACK, expect.stringMatching(/^X*\.X*$/)]);
  });

  test.each([
    ['clearLine', STACK.slice(0, 2)],
    ['nuke', []],
    ['gravity', ['X3..X1....', 'XXXXXX.XXX']],
    ['wipe', ['.X........', 'XX..XX....', 'X.XXXX.XXX']],
  ])('%s leaves %j', (id, picture) => {
    const play = new Play().stack(...STACK).receive(id);
    expect(play.picture()).toEqual(picture);
  });

  test.each(['clearLine', 'nuke', 'gravity'])('%s earns nothing for the row that it removes', (id) => {
    const play = new Play().stack('X.........', '.XXXX5XXXX').receive(id);
    expect(play.blocks).toBeLessThan(2);
    expect([play.game.score, play.game.tally.lines, play.game.inventory, play.sent]).toEqual([0, 0, [], []]);
  });

  test('quake shifts each row by up to three cells, and loses no block', () => {
    const play = new Play().stack(...repeat('1X........', 18)).receive('quake');
    const shifts = play.picture().map((row) => ((`${row}${row}`.indexOf('1X') + 5) % 10) - 5);
    expect(play.blocks).toBe(36);
    expect(Math.max(...shifts.map(Math.abs))).toBe(3);
    expect(new Set(shifts).size).toBeGreaterThan(3);
  });

  test('scatter blanks ten blocks, or all of fewer', () => {
    expect(new Play().stack(...repeat('XXXXX.....', 5)).receive('scatter').blocks).toBe(15);
    expect(new Play().stack('XXX.......').receive('scatter').blocks).toBe(0);
  });

  test('blackout lasts 4 s, and two add up', () => {
    const play = new Play().receive('blackout').receive('blackout');
    expect(play.wait(477).game.blackoutTicks).toBe(1);
    expect(play.wait().game.blackoutTicks).toBe(0);
  });

  test('transform deals odd shapes for 8 s each, and then the bag goes on where it was', () => {
    const play = new Play().receive('transform').receive('transform');
    const [waiting] = new Play().game.supply.coming;
    const names = new Set<string>();
    while (play.game.ticks < 16 * 60) {
      const [shown] = play.game.supply.coming;
      names.add(play.stack().tap(HARD_DROP).name);
      expect(play.game.dealt).toBe(shown);
    }
    expect(names).toEqual(new Set(['dot', 'corner', 'U', 'plus', 'W']));
    expect(play.stack().tap(HARD_DROP).game.piece.kind).toBe(waiting.kind);
  });

  test('swap exchanges locked cells with their items, and nothing else', () => {
    const plays = [new Play().stack(...STACK).receive('garbage', 2), new Play().stack('X2........').wait()];
    const boards = plays.map(({ game }) => game.exportBoard());
    for (const [seat, { runner }] of plays.entries()) {
      runner.post({ kind: 'freeze', tick: 1, partner: 1 - seat });
      runner.post({ kind: 'thaw', tick: 30, board: boards[1 - seat] });
    }
    expect(plays.map((play) => play.wait(30).picture())).toEqual([['X2........'], STACK]);
    expect(plays.map(({ game }) => game.garbage.pending)).toEqual([2, 0]);
  });

  test('swap is wasted on oneself', () => {
    const play = new Play().stack(...STACK);
    play.game.inventory.push(numberOf('swap'));
    expect([play.tap(ITEM).wait(5).picture(), play.game.inventory, play.sent]).toEqual([STACK, [], []]);
  });
});

describe('under a grounded piece', () => {
  const grounded = () => new Play().stack(...repeat('.XXXX...X.', 4)).give('O', { rotation: 0, x: 5, y: 0 });

  test.each([...ITEMS.map(({ id }) => id), 'garbage'])('%s leaves one lock and no overlap', (id) => {
    for (const waited of [1, 28, 29]) {
      const play = grounded().wait(waited);
      const { game } = play;
      if (id === 'swap') game.importBoard(new Play().stack(...repeat('.XXXXXXXX.', 9)).game.exportBoard());
      else game.receive({ from: 1, type: id, data: 2 });
      expect(fits(game.field.rows, game.piece.shape, game.piece.x, game.piece.y)).toBe(true);
      const before = play.blocks + (id === 'garbage' ? 18 : 0);
      while (game.tally.pieces === 0) play.wait();
      expect([play.wait(40).game.tally.pieces, play.blocks]).toEqual([1, before + 4]);
    }
  });

  test('a row that rises pushes the piece up', () => {
    expect(grounded().receive('addLine').game.piece.bottom).toBe(1);
  });

  test('a stack that leaves it no room ends the game', () => {
    const { game } = grounded();
    game.importBoard(new Play().stack(...repeat('.XXXXXXXX.', 39)).game.exportBoard());
    expect(game.over).toBe(true);
  });
});

import { describe, expect, test } from 'vitest';
import { LEFT } from '../../index.ts';
import { partyAttack } from './attack.ts';
import { HARD_DROP, TURN_RIGHT } from './controls.ts';
import { Play, repeat } from './fixtures/play.ts';
import { Tally } from './scoring.ts';

/** Clears some lines with an upright I, and leaves a block so that the clear is not perfect. */
function clear(play: Play, lines: number) {
  play.stack('X.........', ...repeat('XXXXXXXXX.', lines)).give('I', { rotation: 1, x: 7, y: 0 });
  return play.tap(HARD_DROP);
}

const miss = (play: Play) => play.stack().give('O', { rotation: 0, x: 0, y: 0 }).tap(HARD_DROP);

describe('a clear', () => {
  test.each([
    [1, 100, [], 'lineClear:1'],
    [2, 300, [1], 'lineClear:2'],
    [3, 500, [2], 'lineClear:3'],
    [4, 800, [4], 'quad'],
  ])('of %i scores %i times the level and sends %j', (lines, points, attacks, sound) => {
    const play = clear(new Play({ startLevel: 3 }), lines);
    expect([play.game.score, play.game.tally.lines, play.attacks]).toEqual([points * 3, lines, attacks]);
    expect(play.events).toEqual(['hardDrop', sound]);
    expect(play.sent.every(({ to }) => to === 'aim')).toBe(true);
  });

  test('of rows that are apart keeps the row between', () => {
    const play = new Play()
      .stack('XXXXXXXXX.', '.X.X......', 'XXXXXXXXX.')
      .give('I', { rotation: 1, x: 7, y: 0 });
    expect(play.tap(HARD_DROP).picture()).toEqual(['.........X', '.X.X.....X']);
  });

  test('that empties the field sends ten more', () => {
    expect(new Play().stack('XXX....XXX').give('I').tap(HARD_DROP).attacks).toEqual([10]);
  });

  test('is back to back across misses, but not across an easy clear', () => {
    const play = new Play();
    for (const lines of [4, 4, 1, 4]) miss(clear(play, lines));
    expect(play.attacks).toEqual([4, 5, 4]);
    expect(play.game.score).toBe(800 + 1200 + 100 + 800);
  });

  test('builds a combo until a piece clears nothing', () => {
    const play = new Play();
    const earned = Array.from({ length: 15 }, () => clear(play, 1).game.lastClear);
    expect(earned.map(partyAttack).join(' ')).toBe('0 0 1 1 1 2 2 3 3 4 4 4 5 5 5');
    expect(earned.map((one) => one?.points)).toEqual(earned.map((_, combo) => 100 + 50 * combo));
    expect(clear(miss(play), 1).game.lastClear?.combo).toBe(0);
    expect(play.game.tally.longestCombo).toBe(14);
  });

  test('raises the level every ten lines, to 15', () => {
    const play = new Play({ startLevel: 13 });
    const levels = Array.from({ length: 8 }, () => clear(play, 4).game.level);
    expect(levels).toEqual([13, 13, 14, 14, 15, 15, 15, 15]);
    expect(play.events.filter((event) => event === 'levelUp')).toHaveLength(2);
  });
});

describe('a T-spin', () => {
  test.each([
    ['full', 0, 400, 0],
    ['full', 1, 800, 2],
    ['full', 2, 1200, 4],
    ['full', 3, 1600, 6],
    ['mini', 0, 100, 0],
    ['mini', 1, 200, 0],
    ['mini', 2, 400, 1],
  ] as const)('that is %s with %i lines scores %i and sends %i', (spin, lines, points, attack) => {
    const tally = new Tally();
    const earned = tally.count(lines, spin, false);
    expect([earned.points, partyAttack(earned)]).toEqual([points, attack]);
    tally.count(0, 'none', false);
    expect(tally.count(4, 'none', false)?.backToBack).toBe(lines > 0 ? 1 : 0);
  });

  test('that clears nothing keeps a back to back alive', () => {
    const tally = new Tally();
    tally.count(4, 'none', false);
    tally.count(0, 'full', false);
    const earned = tally.count(2, 'full', false);
    expect([earned.points, partyAttack(earned)]).toEqual([1800, 5]);
  });

  const SLOT = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'];

  test('is full with both front corners', () => {
    const play = new Play().stack(...SLOT).give('T', { rotation: 1, x: 3, y: 0 });
    expect(play.tap(TURN_RIGHT, HARD_DROP).game.lastClear).toMatchObject({ spin: 'full', lines: 2 });
  });

  test('is mini with one', () => {
    const play = new Play().stack('.XXXXXXXXX').give('T', { rotation: 0, x: 0, y: 0 });
    expect(play.tap(TURN_RIGHT, HARD_DROP).game.lastClear).toMatchObject({ spin: 'mini', lines: 1 });
  });

  test('is full with one after the last kick', () => {
    const play = new Play().stack('XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X..XXXXXXX');
    play.give('T', { rotation: 0, x: 1, y: 2 });
    expect(play.tap(TURN_RIGHT, HARD_DROP).game.lastClear).toMatchObject({ spin: 'full', lines: 2 });
  });

  test('needs three corners, and a T', () => {
    const open = new Play().stack(...SLOT.slice(1)).give('T', { rotation: 1, x: 3, y: 0 });
    expect(open.tap(TURN_RIGHT, HARD_DROP).game.lastClear).toMatchObject({ spin: 'none', lines: 2 });
    const plus = new Play().stack(...SLOT).give('plus', { rotation: 0, x: 3, y: 0 });
    expect(plus.tap(TURN_RIGHT, HARD_DROP).game.lastClear).toMatchObject({ spin: 'none', lines: 2 });
  });

  test('needs the turn to be the last action', () => {
    // The turn kicks it against the wall, from where it falls into three corners.
    const fell = new Play().stack('.X........', '..........', '.X........', '.XXXXXXXXX');
    fell.give('T', { rotation: 0, x: 0, y: 3 }).tap(TURN_RIGHT).stack('.XXXXXXXXX');
    expect(fell.tap(HARD_DROP).game.lastClear).toMatchObject({ spin: 'none', lines: 1 });
    const slid = new Play()
      .stack('X.........', '..........', 'X.X.XXXXXX')
      .give('T', { rotation: 3, x: 2, y: 0 });
    expect(slid.tap(TURN_RIGHT, LEFT, LEFT, HARD_DROP).game.lastClear).toBeNull();
    expect(slid.picture()).toEqual(['XX........', 'XXX.......', 'X.X.XXXXXX']);
  });
});

describe('garbage', () => {
  const holes = (play: Play) =>
    play.picture().flatMap((row) => (/^X*\.X*$/.test(row) ? [row.indexOf('.')] : []));

  test('waits for a lock that clears nothing', () => {
    const play = new Play().receive('garbage', 3).wait(100);
    expect(play.events).toEqual(['garbageIncoming']);
    expect(holes(clear(play, 1))).toEqual([]);
    expect(holes(miss(play))).toHaveLength(3);
    expect(play.game.garbage.pending).toBe(0);
  });

  test('rises at most 8 rows a piece, with one hole for each attack', () => {
    const play = miss(new Play().receive('garbage', 6).receive('garbage', 5));
    const [first, second] = new Set(holes(play));
    expect(holes(play)).toEqual([...Array(6).fill(first), second, second]);
    expect(holes(miss(play))).toEqual([second, second, second]);
  });

  test('is cancelled oldest first, and only the rest of an attack is sent', () => {
    const attacked = () => new Play().receive('garbage', 3).receive('garbage', 3);
    const newest = holes(miss(attacked())).slice(-2);
    const play = clear(attacked(), 4);
    expect(play.attacks).toEqual([]);
    expect(holes(miss(play))).toEqual(newest);
    expect(clear(new Play().receive('garbage', 1), 4).attacks).toEqual([3]);
  });

  test.each([0, -1, 1.5, 'many', null])('of %j rows is ignored', (rows) => {
    expect(new Play().receive('garbage', rows).game.garbage.pending).toBe(0);
  });

  test('rises by itself in a long match, but not alone', () => {
    const heightsAroundTheMinute = (seats: number) => {
      const play = new Play({ risingAfter: 1 }, { seats });
      return [play.wait(3599).stack().game.field.height, play.wait().game.field.height];
    };
    expect(heightsAroundTheMinute(2)).toEqual([0, 1]);
    expect(heightsAroundTheMinute(1)).toEqual([0, 0]);
  });
});

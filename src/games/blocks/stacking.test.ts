import { describe, expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../index.ts';
import { HARD_DROP, HOLD, SOFT_DROP, TURN_HALF, TURN_LEFT, TURN_RIGHT } from './controls.ts';
import { Play, repeat } from './fixtures/play.ts';
import { INSTANT_SOFT_DROP } from './handling-options.ts';
import { HALF_TURN, kicksOf } from './kicks.ts';
import { KIND_T } from './shapes.ts';
import { gravityAt, ROW_PARTS } from './timing.ts';

const ON_FLOOR = { rotation: 0, x: 3, y: -1 };

function dealt(play: Play, count: number) {
  return Array.from({ length: count }, () => {
    const { name } = play;
    play.stack().tap(HARD_DROP);
    return name;
  });
}

function ticksToLock(play: Play, maskAt: (tick: number) => number) {
  let ticks = 0;
  while (play.game.tally.pieces === 0 && ticks < 100_000) play.press(maskAt(ticks++));
  return ticks;
}

describe('the pieces', () => {
  test('come in bags of seven', () => {
    const names = dealt(new Play(), 70);
    for (let at = 0; at < 70; at += 7)
      expect(
        names
          .slice(at, at + 7)
          .toSorted()
          .join(''),
      ).toBe('IJLOSTZ');
  });

  test('are the same for every seat, whatever its items and garbage, and differ by seed', () => {
    const other = new Play({ itemChance: 50 }, { seat: 3, seats: 4 });
    other.receive('garbage', 3).receive('addLine').receive('quake').receive('scatter');
    expect(dealt(other, 50)).toEqual(dealt(new Play(), 50));
    expect(dealt(new Play({}, { seed: 2 }), 50)).not.toEqual(dealt(new Play(), 50));
  });

  test.each([
    ['I', ['...XXXX...']],
    ['O', ['....XX....', '....XX....']],
    ['T', ['....X.....', '...XXX....']],
    ['S', ['....XX....', '...XX.....']],
    ['Z', ['...XX.....', '....XX....']],
    ['J', ['...X......', '...XXX....']],
    ['L', ['.....X....', '...XXX....']],
  ])('%s spawns flat side down, left of centre, in the top row', (name, picture) => {
    const play = new Play().give(name);
    expect(play.game.piece.bottom).toBe(19);
    expect(play.tap(HARD_DROP).picture()).toEqual(picture);
  });

  test('stay above the field when they cannot drop a row', () => {
    expect(new Play().stack(...repeat('....X.....', 20)).give('T').game.piece.bottom).toBe(20);
  });

  test('can be held once each, and come back unturned', () => {
    const [first, second, third] = dealt(new Play(), 3);
    const play = new Play().tap(TURN_RIGHT, HOLD, HOLD);
    expect(play.name).toBe(second);
    expect(play.tap(HARD_DROP).name).toBe(third);
    expect(play.tap(HOLD).name).toBe(first);
    expect(play.game.piece.rotation).toBe(0);
    expect(play.events.filter((event) => event === 'hold')).toHaveLength(2);
  });

  test('are held, turned, moved and dropped in that order within a tick', () => {
    const together = new Play().tap(HOLD | TURN_RIGHT | LEFT | HARD_DROP);
    expect(together.picture()).toEqual(new Play().tap(HOLD, TURN_RIGHT, LEFT, HARD_DROP).picture());
    expect(together.events).toEqual(['hold', 'rotate', 'move', 'hardDrop', 'lock']);
  });
});

describe('half turns', () => {
  test.each([
    [0, '0,0 0,1 1,1 -1,1 1,0 -1,0'],
    [1, '0,0 1,0 1,2 1,1 0,2 0,1'],
    [2, '0,0 0,-1 -1,-1 1,-1 -1,0 1,0'],
    [3, '0,0 -1,0 -1,2 -1,1 0,2 0,1'],
  ])('from %i try their kicks in order', (from, kicks) => {
    expect(kicksOf(KIND_T, from, HALF_TURN).join(' ')).toBe(kicks);
  });

  test.each([
    ['the floor', { rotation: 0, x: 3, y: -2 }],
    ['the left wall', { rotation: 1, x: -2, y: 0 }],
    ['the right wall', { rotation: 3, x: 8, y: 0 }],
  ])('kick an I off %s, except in the modes that have boards', (_, place) => {
    const turned = (opts, seats) =>
      new Play(opts, { seats }).give('I', place).tap(TURN_HALF).game.piece.rotation !== place.rotation;
    expect([turned({}, 2), turned({ rules: 'league' }, 2), turned({ mode: 'endless' }, 1)]).toEqual([
      true,
      true,
      true,
    ]);
    expect([turned({ iKicks: false }, 2), turned({ mode: 'sprint' }, 1)]).toEqual([false, false]);
  });

  test('kick a T off the floor', () => {
    expect(new Play().give('T', ON_FLOOR).tap(TURN_HALF).game.piece).toMatchObject({ rotation: 2, y: 0 });
  });
});

describe('gravity', () => {
  test('follows the formula at every level', () => {
    for (let level = 1; level <= 15; level++) {
      const seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1);
      expect((gravityAt(level) / ROW_PARTS) * 60 * seconds).toBeCloseTo(1, 3);
    }
  });

  test('takes a second a row at level 1', () => {
    const play = new Play();
    expect(play.wait(59).game.piece.bottom).toBe(19);
    expect(play.wait().game.piece.bottom).toBe(18);
  });

  test.each([
    [{}, 9, 3],
    [{ softDrop: 1 }, 60, 1],
    [{ softDrop: INSTANT_SOFT_DROP }, 1, 19],
    [{ softDrop: 1, startLevel: 15 }, 3, 7],
  ])('with %o, a soft drop of %i ticks falls and scores %i', (opts, ticks, rows) => {
    const { game } = new Play(opts).press(SOFT_DROP, ticks);
    expect([19 - game.piece.bottom, game.score, game.tally.pieces]).toEqual([rows, rows, 0]);
  });

  test('a hard drop scores 2 a row, and holding it drops one piece', () => {
    const { game } = new Play().press(HARD_DROP, 30);
    expect([game.score, game.tally.pieces]).toEqual([38, 1]);
  });
});

describe('the lock delay', () => {
  test.each([
    [500, 30],
    [100, 6],
    [2000, 120],
  ])('of %i ms lasts %i ticks', (lockDelay, ticks) => {
    expect(ticksToLock(new Play({ lockDelay }).give('T', ON_FLOOR), () => 0)).toBe(ticks);
  });

  const shuffle = (tick: number) => (tick % 20 !== 19 ? 0 : tick % 40 === 19 ? LEFT : RIGHT);

  test('restarts on a move, 15 times', () => {
    expect(ticksToLock(new Play().give('T', ON_FLOOR), shuffle)).toBe(15 * 20 + 29);
  });

  test('does not restart on a blocked move', () => {
    const play = new Play().give('T', { ...ON_FLOOR, x: 0 });
    expect(ticksToLock(play, (tick) => (tick % 2) * LEFT)).toBe(30);
    expect(play.events).not.toContain('move');
  });

  test('has its allowance restored by a new lowest row', () => {
    const play = new Play({ startLevel: 15 }).stack('XXXX......').give('O', { rotation: 0, x: 2, y: 1 });
    for (let round = 0; round < 8; round++) play.tap(LEFT, RIGHT);
    play.tap(RIGHT, RIGHT, RIGHT);
    expect(play.game.piece.bottom).toBe(0);
    expect(ticksToLock(play, shuffle)).toBeGreaterThan(15 * 20);
  });

  test.each([...'IOTSZJL'])('cannot be outlasted by spinning %s against a wall', (name) => {
    for (const turns of [[TURN_RIGHT], [TURN_LEFT], [TURN_HALF], [TURN_RIGHT, TURN_LEFT, TURN_HALF]]) {
      const play = new Play({ arr: 0 })
        .stack(...repeat('...X......', 6))
        .give(name, { rotation: 0, x: 0, y: 6 });
      const ticks = ticksToLock(play, (tick) => LEFT | (tick % 2 ? 0 : turns[(tick / 2) % turns.length]));
      expect(ticks).toBeLessThan(20 * 60);
    }
  });

  test('gives way after 10 s to a piece that kicks keep in the air', () => {
    const play = new Play().give('T', ON_FLOOR).wait();
    const hover = () => {
      play.game.piece.y = 5;
      return 0;
    };
    expect(ticksToLock(play, hover)).toBe(10 * 60 - 1);
    expect(play.picture()).toEqual(['....X.....', '...XXX....']);
  });
});

describe('handling', () => {
  const columns = (play: Play, mask: number, ticks: number) =>
    Array.from({ length: ticks }, () => play.press(mask).column).join('');
  const dot = (opts = {}) => new Play(opts).give('dot').wait();

  test.each([
    [{}, '5555555555667788999'],
    [{ arr: 0 }, '555555555599'],
    [{ das: 50, arr: 50 }, '555666777'],
    [{ das: 33, arr: 8 }, '5568'],
    [{ das: 0, arr: 0 }, '59'],
  ])('with %o a held direction moves through %s', (opts, expected) => {
    expect(columns(dot(opts), RIGHT, expected.length)).toBe(expected);
  });

  test('a direction held on the first tick starts charged', () => {
    expect(columns(new Play().give('dot'), LEFT, 6)).toBe('332211');
    expect(columns(new Play({ arr: 0 }).give('dot'), LEFT, 1)).toBe('0');
  });

  test('hold right, tap left: the piece returns to the wall', () => {
    const play = dot().press(RIGHT, 30);
    expect(columns(play, RIGHT | LEFT, 3)).toBe('888');
    expect(columns(play, RIGHT, 2)).toBe('99');
  });

  test('the later of two held directions leads', () => {
    expect(
      dot()
        .press(LEFT, 30)
        .press(LEFT | RIGHT, 40).column,
    ).toBe(9);
  });

  test('a charge carries over to the next piece, but not to the next press', () => {
    const play = new Play({ arr: 0 })
      .wait()
      .press(LEFT, 20)
      .press(LEFT | HARD_DROP);
    expect(play.press(LEFT).column).toBe(0);
    expect(columns(play.wait(), RIGHT, 5)).toBe('11111');
  });
});

describe('a player is out', () => {
  test('when a spawn is blocked', () => {
    const play = new Play().stack(...repeat('....X.....', 21)).give('O', { rotation: 0, x: 0, y: 5 });
    expect(play.tap(HARD_DROP).game.over).toBe(true);
  });

  test.each([
    [20, true],
    [19, false],
  ])('after locking on a tower of %i: %s', (height, over) => {
    const play = new Play().stack(...repeat('X.........', height)).give('O', { rotation: 0, x: 0, y: 22 });
    expect(play.tap(HARD_DROP).game.over).toBe(over);
  });

  test.each([
    [2, false],
    [3, true],
  ])('after %i rows rise under a tower of 38: %s', (rows, over) => {
    const play = new Play().stack(...repeat('X.........', 38)).receive('garbage', rows);
    expect(play.tap(HARD_DROP).game.over).toBe(over);
  });
});

import { describe, expect, test } from 'vitest';
import { chargeOf, leagueAttack, royaleAttack } from './attack.ts';
import { HARD_DROP, ITEM, TURN_LEFT, TURN_RIGHT } from './controls.ts';
import { cellOf, WIDTH } from './field.ts';
import { playMatch } from './fixtures/match.ts';
import { numberOf, Play, repeat } from './fixtures/play.ts';
import { ROW_PARTS } from './timing.ts';

/** Past the opening pieces, which cancel double. */
function league(opts = {}) {
  const play = new Play({ rules: 'league', ...opts });
  play.game.tally.pieces = 14;
  return play;
}

/** Makes the stack a player's own blocks, not garbage. */
function painted(play: Play) {
  const { field } = play.game;
  for (const [at, cell] of field.save().entries())
    if (cell) field.set(at % WIDTH, Math.floor(at / WIDTH), cellOf(1, 0));
  return play;
}

function clear(play: Play, lines: number, garbage = false) {
  play.stack('X.........', ...repeat('XXXXXXXXX.', lines)).give('I', { rotation: 1, x: 7, y: 0 });
  return (garbage ? play : painted(play)).tap(HARD_DROP);
}

const miss = (play: Play) => play.stack().give('O', { rotation: 0, x: 0, y: 0 }).tap(HARD_DROP);

describe("League's attack", () => {
  const COMBOS = [0, 1, 2, 3, 4, 5, 6, 8, 15, 16];
  // biome-ignore format: a table
  test.each([
    ['none', 1, 0, [0, 0, 1, 1, 1, 1, 2, 2, 2, 3]],
    ['none', 2, 0, [1, 1, 1, 1, 2, 2, 2, 3, 4, 5]],
    ['none', 3, 0, [2, 2, 3, 3, 4, 4, 5, 6, 9, 10]],
    ['none', 4, 0, [4, 5, 6, 7, 8, 9, 10, 12, 19, 20]],
    ['none', 4, 1, [5, 6, 7, 8, 10, 11, 12, 15, 23, 25]],
    ['none', 4, 9, [5, 6, 7, 8, 10, 11, 12, 15, 23, 25]],
    ['mini', 1, 0, [0, 0, 1, 1, 1, 1, 2, 2, 2, 3]],
    ['mini', 1, 1, [1, 1, 1, 1, 2, 2, 2, 3, 4, 5]],
    ['mini', 2, 0, [1, 1, 1, 1, 2, 2, 2, 3, 4, 5]],
    ['mini', 3, 1, [3, 3, 4, 5, 6, 6, 7, 9, 14, 15]],
    ['full', 1, 0, [2, 2, 3, 3, 4, 4, 5, 6, 9, 10]],
    ['full', 2, 0, [4, 5, 6, 7, 8, 9, 10, 12, 19, 20]],
    ['full', 2, 1, [5, 6, 7, 8, 10, 11, 12, 15, 23, 25]],
    ['full', 3, 0, [6, 7, 9, 10, 12, 13, 15, 18, 28, 30]],
    ['full', 3, 2, [7, 8, 10, 12, 14, 15, 17, 21, 33, 35]],
    ['full', 4, 0, [10, 12, 15, 17, 20, 22, 25, 30, 47, 50]],
  ])('with spin %s, %i lines and back-to-back %i, by combo', (spin, lines, backToBack, rows) => {
    expect(COMBOS.map((combo) => leagueAttack({ lines, spin, backToBack, combo, perfect: false }, 0, false))).toEqual(rows);
  });

  test.each([
    ['a quad a minute past the margin', { lines: 4 }, 60, false, 5],
    ['a quad when attacks have doubled', { lines: 4 }, 125, false, 8],
    ['a combo, which is rounded down only after the margin', { lines: 2, combo: 3 }, 25, false, 2],
    ["a combo's least, which the margin raises", { lines: 1, combo: 2 }, 125, false, 2],
    ['a quad of garbage, whose bonus it does not', { lines: 4 }, 125, true, 9],
    ['a mini of garbage', { lines: 1, spin: 'mini' }, 0, true, 1],
    ['a plain triple of garbage', { lines: 3 }, 0, true, 2],
    ['a perfect double', { lines: 2, perfect: true }, 125, false, 7],
  ])('for %s', (_, strike, seconds, dug, rows) => {
    expect(leagueAttack({ spin: 'none', combo: 0, backToBack: 0, ...strike }, seconds * 60, dug)).toBe(rows);
  });

  test('releases a charge from back-to-back 4, in three parts', () => {
    expect([3, 4, 5, 9].map(chargeOf)).toEqual([[], [1, 1, 2], [2, 2, 1], [3, 3, 3]]);
    const play = league();
    for (const lines of [4, 4, 4, 4, 4, 2, 4]) miss(clear(play, lines));
    expect(play.attacks).toEqual([4, 5, 5, 5, 5, 1, 1, 2, 1, 4]);
    expect(play.game.tally.attack).toBe(33);
  });

  test('keeps a chain through a perfect clear, and counts a quad of garbage', () => {
    const play = miss(clear(league(), 4));
    miss(painted(play.stack('XXX....XXX')).give('I').tap(HARD_DROP));
    expect(clear(play, 4, true).attacks).toEqual([4, 6, 6]);
  });

  test('grows from three minutes, and gravity from two', () => {
    const play = league({ risingAfter: 30 });
    const gravityAt = (seconds) => Object.assign(play.game, { ticks: seconds * 60 }).gravity / ROW_PARTS;
    expect([0, 120, 220].map(gravityAt)).toEqual([0.02, 0.02, 0.37]);
    play.game.ticks = 305 * 60;
    expect(clear(play, 4).attacks).toEqual([8]);
  });
});

test('a piece that cannot move after its turn makes a mini, under League rules alone', () => {
  const spun = (rules, ...rows) =>
    new Play({ rules })
      .stack(...rows)
      .give('S', { rotation: 1, x: 3, y: 0 })
      .tap(TURN_RIGHT, HARD_DROP).game.lastClear;
  const slot = ['XXXX..XXXX', 'XXX..XXXXX'];
  expect(spun('league', 'X.........', ...slot)).toMatchObject({ spin: 'mini', lines: 2 });
  expect(spun('party', 'X.........', ...slot)).toMatchObject({ spin: 'none', lines: 2 });
  expect(spun('league', 'XXX...XXXX', 'XXX..XXXXX')).toMatchObject({ spin: 'none', lines: 1 });
  expect(league().give('L').tap(TURN_LEFT, HARD_DROP).game.lastClear).toBeNull();
});

describe("League's garbage", () => {
  test('travels for 20 ticks, and then rises 8 rows a piece', () => {
    const pending = (wait) => miss(league().receive('garbage', 11).wait(wait)).game.garbage.pending;
    expect([pending(17), pending(18)]).toEqual([11, 3]);
  });

  test('is cancelled one for one, and two for one by the first 14 pieces', () => {
    const [opening, later] = [13, 14].map((pieces) => {
      const play = league().receive('garbage', 10);
      play.game.tally.pieces = pieces;
      return clear(play, 4);
    });
    expect([opening, later].map(({ game }) => [game.garbage.pending, game.tally.attack])).toEqual([
      [2, 4],
      [6, 4],
    ]);
  });

  test('comes with no items', () => {
    expect(league({ itemChance: 100 }).game.dealt.items).toEqual([0, 0, 0, 0]);
  });
});

describe('Royale', () => {
  test('adds to an attack for attackers and for badges', () => {
    expect([1, 2, 3, 4, 5, 6, 40].map((attackers) => royaleAttack(4, attackers, 0))).toEqual([
      4, 5, 7, 9, 11, 13, 13,
    ]);
    expect([1, 2, 5, 6, 14, 29, 30].map((badges) => royaleAttack(4, 0, badges))).toEqual([
      4, 5, 5, 6, 7, 7, 8,
    ]);
  });

  test('hears of both from the match, sends 20 at most, and lets 12 wait', () => {
    const play = league({ rules: 'royale' }).receive('attackers', 3).receive('knockout', 2);
    miss(clear(play, 4));
    clear(play.receive('attackers', 9).receive('knockout', 30), 4);
    expect(play.attacks).toEqual([8, 20]);
    expect(play.receive('garbage', 9).receive('garbage', 9).game.garbage.pending).toBe(12);
  });

  test('gives badges to the bots that knock others out', () => {
    const { seats, faults } = playMatch([4, 4, 3, 2, 1, 1], 3, { rules: 'royale' });
    const credited = seats
      .filter(({ by, place }) => by !== undefined && place > 2)
      .map(({ by }) => seats[by]);
    expect([faults, credited.length > 1]).toEqual([[], true]);
    expect(credited.every(({ runner }) => runner.game.battle.badges > 0)).toBe(true);
  });
});

describe('a handicap', () => {
  test.each([
    [-3, 4, 40],
    [0, 19, 20],
    [3, 57, 5],
  ])(
    'of %i sends %i of 19 rows and takes %i of 20, though they come one at a time',
    (handicap, sent, taken) => {
      const play = new Play({ handicap });
      for (let count = 0; count < 19; count++) miss(clear(play, 2));
      for (let count = 0; count < 20; count++) play.receive('garbage', 1);
      expect([play.attacks.reduce((sum, rows) => sum + rows), play.game.garbage.pending]).toEqual([
        sent,
        taken,
      ]);
    },
  );
});

test('only the items that can help may go to a team-mate', () => {
  const play = new Play();
  play.game.inventory.push(...(['clearLine', 'addLine', 'nuke', 'quake'] as const).map(numberOf));
  for (let count = 0; count < 4; count++) play.wait().press(ITEM, 1, 1);
  expect(play.sent.filter(({ friendly }) => friendly).map(({ type }) => type)).toEqual(['clearLine', 'nuke']);
});

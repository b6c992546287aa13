import { cellsWhere, stepsBetween } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { B, DOWN, LEFT, RIGHT, Rng, UP, verifyRun } from '../../index.ts';
import { CAVES, carve, ELBOW_ROOM } from './carve.ts';
import { BEDROCK, Cave, isCreature } from './cave.ts';
import Boulders from './index.ts';

/** In the order of the things' numbers. */
const LETTERS = ' .x=o*dpuw';

function caveOf(rows: string[]) {
  const cave = new Cave(rows[0].length + 2, rows.length + 2);
  for (const [y, row] of rows.entries()) {
    cave.things.set(
      [...row].map((letter) => LETTERS.indexOf(letter)),
      (y + 1) * cave.width + 1,
    );
  }
  cave.penguin = cave.things.indexOf(LETTERS.indexOf('p'));
  cave.wanted = 1;
  return cave;
}

function after(rows: string, steps: number[], reaches = false) {
  const cave = caveOf(rows.split('|'));
  for (const step of steps) cave.step(step, reaches);
  const letters = [...cave.things].filter((thing) => thing !== BEDROCK).map((thing) => LETTERS[thing]);
  const picture = letters.join('').match(new RegExp(`.{${cave.width - 2}}`, 'g'));
  return [picture?.join('|'), cave.fate];
}

describe('a cave', () => {
  it.each([
    ['a boulder waits a step', 'o| | ', [0], 'o| | ', 'alive'],
    ['then falls', 'o| | ', [0, 0, 0], ' | |o', 'alive'],
    ['it rests on snow', 'o |. ', [0, 0, 0], 'o |. ', 'alive'],
    ['it rolls off a boulder', 'o |o ', [0, 0, 0], '  |oo', 'alive'],
    ['a gem rolls off ice', ' *| =', [0, 0, 0], '  |*=', 'alive'],
    ['she can stand under one', 'o|p', [0, 0, 0], 'o|p', 'alive'],
    ['but not under one that falls', 'o|p|.', [DOWN, 0, 0], ' | | ', 'dead'],
    ['she pushes one', 'po ', [RIGHT, RIGHT], ' po', 'alive'],
    ['but not two', 'poo ', [RIGHT], 'poo ', 'alive'],
    ['nor upwards', ' |o|p', [UP], ' |o|p', 'alive'],
    ['the door is shut', 'dp*', [LEFT], 'dp*', 'alive'],
    ['until the quota is met', 'dp*', [RIGHT, LEFT, LEFT], 'p  ', 'out'],
    ['an urchin is deadly', 'pu', [0], '  ', 'dead'],
    ['a crushed wisp leaves gems', '.o.|. .|.w.|...', [0, 0, 0, 0, 0, 0], undefined, 'alive'],
  ])('%s', (_, rows, steps, picture, fate) => {
    const [seen, end] = after(rows, steps);
    expect(end).toBe(fate);
    if (picture) expect(seen).toBe(picture);
    else expect(seen).toMatch(/^[^w]*\*{3}[^w]*$/);
  });

  it('lets her reach without moving', () => {
    expect(after('.p*', [LEFT, RIGHT], true)).toEqual([' p ', 'alive']);
  });
});

describe('generated caves', () => {
  it.each(Array.from({ length: CAVES }, (_, index) => index + 1))(
    'level %i is safe and can be finished',
    (level) => {
      for (let seed = 0; seed < Number(process.env.CAVE_SEEDS ?? 20); seed++) {
        const { cave, route } = carve(new Rng(seed, level), level);
        const creatures = cellsWhere(cave, (cell) => isCreature(cave.things[cell]));
        expect(creatures.filter((cell) => stepsBetween(cave, cell, cave.penguin) < ELBOW_ROOM)).toEqual([]);
        expect(cave.wanted).toBeGreaterThanOrEqual(8);
        expect(route.length).toBeLessThan(160);
        for (const way of [...new Array(10).fill(0), ...route]) cave.step(way);
        expect(cave.fate, `seed ${seed}`).toBe('out');
      }
    },
  );
});

describe('a run', () => {
  it('keeps taps that fall between steps, and is won by following every trail', () => {
    const game = new Boulders(7);
    while (!game.over) {
      while (game.phase !== 'play') game.update(0);
      for (const way of carve(new Rng(7, game.level), game.level).route) {
        for (let tick = 0; tick < game.stepTicks; tick++) game.update(tick === 1 ? way : 0);
      }
      expect(game.phase).toBe('clear');
      while (game.phase === 'clear' && !game.over) game.update(0);
    }
    expect([game.won, game.levelsCleared, game.level]).toEqual([true, CAVES, CAVES]);
  });

  it('ends when idle, or given up', () => {
    expect(verifyRun(Boulders, new Array(7100).fill(0)).over).toBe(true);
    expect(verifyRun(Boulders, new Array(400).fill(B)).over).toBe(true);
  });
});

import { describe, expect, it } from 'vitest';
import { A, B, DOWN, LEFT, RIGHT, UP, verifyRun } from '../../engine/index.ts';
import { HOLE_TICKS, MAPS } from './heist.ts';
import Ladders from './index.ts';
import { cellsOf, explore, readRoofs } from './roofs.ts';

function play(game: Ladders, mask: number, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) game.update(mask);
}

function start(rows: string, seed = 1) {
  const game = new Ladders(seed, rows.replaceAll('|', '\n'));
  play(game, 0, game.rounds.rest);
  return game;
}

describe.each(Object.entries(MAPS))('%s', (_, text) => {
  it('has no dead end', () => {
    const map = readRoofs(text);
    const deadEnds = explore(map, map.start, { digs: true }).reached.filter(
      (cell) => !explore(map, cell, { digs: true, until: map.start }).reached.includes(map.start),
    );
    expect(deadEnds).toEqual([]);
    expect(cellsOf(map, 'o').length).toBeGreaterThan(7);
  });

  it('can be cleared, guards and all', () => {
    // The bot is sometimes caught, but one run that gets out is proof.
    const clears = (seed: number) => {
      const game = start(text, seed);
      const bot = Ladders.bot(game, 5);
      while (!game.over && game.cleared < 1) game.update(bot());
      return game.cleared === 1;
    };
    expect([1, 3, 4].some(clears)).toBe(true);
  });

  it('leaves a still player safe for three seconds on the last level', () => {
    for (let seed = 0; seed < 5; seed++) {
      const game = Object.assign(start(text, seed), { level: 12 });
      play(game, 0, 90);
      expect(game.lives).toBe(3);
    }
  });
});

it('plays the maps in turn, and then each the other way about', () => {
  const game = Object.assign(new Ladders(1), { level: 7 });
  game.beginLevel();
  expect(game.plan.start).toBe(14 * 18 + 16);
  expect(game.plan.cells.slice(36, 54).join('')).toBe('........e..o......');
});

describe('the fox', () => {
  it('climbs, crosses a rope, drops, and leaves only with every lantern', () => {
    const game = start('h---.|h....|hpeo.');
    play(game, RIGHT, 6);
    expect([game.fox.cell, game.phase]).toEqual([12, 'play']);
    play(game, LEFT | UP, 24);
    play(game, RIGHT, 18);
    expect(game.fox.cell).toBe(3);
    play(game, DOWN, 12);
    play(game, LEFT, 6);
    expect([game.lanterns, game.phase]).toEqual([[], 'clear']);
  });

  it('steps across to a ladder that she has just missed', () => {
    const game = start('eh.|ohp');
    play(game, UP, 14);
    expect(game.fox.cell).toBe(1);
  });

  it('digs tiles but not stone, and is buried in her own hole', () => {
    const game = start('.p.oe|xbbbb|xxxxx');
    play(game, A, 10);
    expect(game.holes).toEqual([]);
    play(game, B, 10);
    play(game, RIGHT, HOLE_TICKS - 15);
    expect([game.fox.cell, game.lives]).toEqual([7, 3]);
    play(game, 0, 10);
    expect(game.lives).toBe(2);
  });
});

describe('a guard', () => {
  function trap() {
    const game = start('p.....g.oe|bbbbbbbbbb|xxxxxxxxxx');
    game.update(B);
    while (game.guards[0].stuck === 0) game.update(0);
    return game;
  }

  it('can be walked over in a hole', () => {
    const game = trap();
    play(game, RIGHT, 60);
    expect([game.trapped, game.phase]).toEqual([1, 'clear']);
  });

  it('is buried by a hole that closes, and comes back at its post', () => {
    const game = trap();
    play(game, 0, game.holes[0].ticks);
    expect([game.score, game.guards[0].cell, game.guards[0].isDangerous]).toEqual([250, 6, false]);
  });

  it('climbs out of one that stays open', () => {
    const game = trap();
    game.holes[0].ticks = HOLE_TICKS;
    play(game, 0, 100);
    expect(game.lives).toBe(2);
  });

  it('ends an idle run', () => {
    expect(verifyRun(Ladders, new Array(3000).fill(0)).over).toBe(true);
  });
});

it.each([
  ['p.e', 'The map needs a "o"'],
  ['..o\np.e', 'line 1, column 3: The fox cannot get to this lantern'],
  ['poxe', 'line 1, column 4: The fox cannot get to this gate'],
  ['poeggggggggg', 'column 12: A map may have at most 8 guards'],
])('refuses the map %j', (text, message) => {
  expect(() => new Ladders(1, text)).toThrow(message);
});

import { cellsOf } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, B, DOWN, LEFT, RIGHT, UP, verifyRun } from '../../index.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { HOLE_TICKS, MAPS, OPENING_TICKS } from './heist.ts';
import Ladders from './index.ts';
import { explore, readRoofs } from './roofs.ts';

function start(rows: string, seed = 1) {
  const game = new Ladders(seed, rows.replaceAll('|', '\n'));
  playFor(game, game.rest);
  game.tick = OPENING_TICKS;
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

  it('leaves a still player safe for three seconds on the last level', () => {
    for (let seed = 0; seed < 5; seed++) {
      const game = Object.assign(start(text, seed), { level: 12 });
      playFor(game, 90);
      expect(game.lives.left).toBe(3);
    }
  });
});

// Each map twice: as it is drawn, and then reflected, with faster guards.
it.each(Array.from({ length: 2 * Object.keys(MAPS).length }, (_, index) => index + 1))(
  'has a level %i that can be cleared without losing a life',
  (level) => {
    const game = Object.assign(new Ladders(1), { level });
    game.beginLevel();
    game.beginLife();
    const bot = Ladders.bot(game, 5);
    while (game.phase === 'ready' || game.playing) game.update(bot());
    expect(game.phase).toBe('clear');
  },
);

it('plays the maps in turn, and then each the other way about', () => {
  const game = Object.assign(new Ladders(1), { level: 7 });
  game.beginLevel();
  expect(game.plan.start).toBe(14 * 18 + 16);
  expect(game.plan.cells.slice(36, 54).join('')).toBe('........e..o......');
});

describe('the fox', () => {
  it('climbs, crosses a rope, drops, and leaves only with every lantern', () => {
    const game = start('h---.|h....|hpeo.');
    playFor(game, 6, RIGHT);
    expect([game.fox.cell, game.phase]).toEqual([12, 'play']);
    playFor(game, 24, LEFT | UP);
    playFor(game, 18, RIGHT);
    expect(game.fox.cell).toBe(3);
    playFor(game, 12, DOWN);
    playFor(game, 6, LEFT);
    expect([game.lanterns, game.phase]).toEqual([[], 'clear']);
  });

  it('steps across to a ladder that she has just missed', () => {
    const game = start('eh.|ohp');
    playFor(game, 14, UP);
    expect(game.fox.cell).toBe(1);
  });

  it('digs tiles but not stone, and is buried in her own hole', () => {
    const game = start('.p.oe|xbbbb|xxxxx');
    playFor(game, 10, A);
    expect(game.holes).toEqual([]);
    playFor(game, 10, B);
    playFor(game, HOLE_TICKS - 15, RIGHT);
    expect([game.fox.cell, game.lives.left]).toEqual([7, 3]);
    playFor(game, 10);
    expect(game.lives.left).toBe(2);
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
    playFor(game, 60, RIGHT);
    expect([game.trapped, game.phase]).toEqual([1, 'clear']);
  });

  it('is buried by a hole that closes, and comes back at its post', () => {
    const game = trap();
    playFor(game, game.holes[0].ticks);
    expect([game.score, game.guards[0].cell, game.guards[0].isDangerous]).toEqual([250, 6, false]);
  });

  it('climbs out of one that stays open', () => {
    const game = trap();
    game.holes[0].ticks = HOLE_TICKS;
    playFor(game, 100);
    expect(game.lives.left).toBe(2);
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

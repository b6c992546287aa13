import { DIRECTIONS } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, DOWN, LEFT, RIGHT, UP, verifyRun } from '../../index.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { CRACKED, FLOOR, landingsOf, lineOfFire, MAPS, readBeach, WALL } from './beach.ts';
import Tanks from './index.ts';
import { LANDING_TICKS, Raider, type RaiderKind } from './raiders.ts';
import { CASTLE_STRENGTH } from './siege.ts';

/** The start is cell 16, with a wall to its left, water to its right and the castle below. */
const YARD = '......e\n.......\n.spw...\n.......\n..c....';

/** A game in play, in which no raider moves or lands. */
function quiet() {
  const game = new Tanks(1, YARD);
  while (game.phase !== 'play') game.update(0);
  game.frozen = 10_000;
  return game;
}

function place(game: Tanks, kind: RaiderKind, cell: number, laden = false) {
  const raider = new Raider(game.map, cell, kind, laden);
  raider.age = LANDING_TICKS;
  game.raiders.push(raider);
  return raider;
}

function shoot(game: Tanks, way: number) {
  if (game.tank.heading !== way) game.update(way);
  game.update(A);
  playFor(game, 16);
}

describe('the tank', () => {
  it('aims at a tap, and drives while a direction is held', () => {
    const game = quiet();
    playFor(game, 2, DOWN);
    playFor(game, 20);
    expect(game.tank).toMatchObject({ cell: 16, heading: DOWN });
    playFor(game, 30, UP);
    expect(game.tank.cell).toBe(2);
  });

  it('cracks a wall with one shell and removes it with a second', () => {
    const game = quiet();
    shoot(game, LEFT);
    expect(game.map.cells[15]).toBe(CRACKED);
    shoot(game, LEFT);
    expect(game.map.cells[15]).toBe(FLOOR);
  });

  it('shoots across water that it cannot cross, and needs four hits for a bruiser', () => {
    const game = quiet();
    place(game, 'bruiser', 19);
    playFor(game, 20, RIGHT);
    expect(game.tank.cell).toBe(16);
    for (let hits = 0; hits < 4; hits++) {
      expect(game.raiders).toHaveLength(1);
      shoot(game, RIGHT);
    }
    expect(game).toMatchObject({ raiders: [], score: 500 });
  });

  it('multiplies the points of quick wrecks, and cannot harm its own castle', () => {
    const game = quiet();
    place(game, 'rover', 19);
    place(game, 'rover', 2, true);
    for (const way of [RIGHT, UP, DOWN]) shoot(game, way);
    expect(game).toMatchObject({ score: 100 + 200, strength: CASTLE_STRENGTH, prize: { cell: 2 } });
  });

  it('mends the castle and walls it in with a bucket', () => {
    const game = quiet();
    game.strength = 1;
    game.prize = { kind: 'bucket', cell: 16, ticks: 9 };
    game.update(0);
    expect(game.strength).toBe(CASTLE_STRENGTH);
    expect([22, 23, 24, 29, 31].map((cell) => game.map.cells[cell])).toEqual(Array(5).fill(WALL));
  });
});

describe.each(Object.entries(MAPS))('the map %s', (_name, mapText) => {
  it('hides the start and the castle from where raiders land', () => {
    const map = readBeach(mapText);
    const seen = landingsOf(map).flatMap((cell) => DIRECTIONS.flatMap((way) => lineOfFire(map, cell, way)));
    expect(seen).not.toContain(map.start);
    expect(seen).not.toContain(map.cells.indexOf('c'));
  });

  it('is cleared by the best bot, with no tank ever on another', () => {
    const game = new Tanks(1, mapText);
    const bot = Tanks.bot(game, 5);
    let overlaps = 0;
    while (game.level === 1 && !game.over && game.tick < 6000) {
      game.update(bot());
      const cells = [game.tank, ...game.raiders].map(({ nearest }) => nearest);
      overlaps += cells.length - new Set(cells).size;
    }
    expect([game.level, overlaps]).toEqual([2, 0]);
  });

  it('ends for a player who does nothing', () => {
    expect(verifyRun(Tanks, Array(6000).fill(0), { seed: 2, mapText })).toMatchObject({
      over: true,
      score: 0,
    });
  });
});

it.each([
  ['p....e', 'needs a "c"'],
  ['pc.c..e', 'column 4: This is a second castle'],
  ['pc..w.e', 'column 7: Rocks or water cut this off'],
  ['cp.e', 'column 4: Raiders must land at least 5 steps'],
])('refuses the map %s', (mapText, message) => {
  expect(() => new Tanks(1, mapText)).toThrow(message);
});

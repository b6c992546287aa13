import { cellAt, cellsWhere, NOWHERE, neighbour } from 'coinop/kit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOWN, LEFT, RIGHT, UP, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { randomPlayer } from '../../testing/kinds/realtime/random-player.ts';
import { isFloor, reachableCells } from './arena.ts';
import Snake from './index.ts';

const LANE = `..p${'.'.repeat(97)}\n${'.'.repeat(100)}`;
const idle = (ticks: number) => new Array<number>(ticks).fill(0);

/** A game with no extra walls, and its fruit out of the way in the last cell. */
function start(mapText = '') {
  const game = new Snake(1, mapText, { param: 0 });
  game.fruit = game.map.cells.length - 1;
  return game;
}

/** Plays the masks, then waits for the next step. Returns the ticks that it took. */
function step(game: Snake, ...masks: number[]) {
  const head = game.body[0];
  let ticks = 0;
  while (game.body[0] === head && !game.over) game.update(masks[ticks++] ?? 0);
  return ticks;
}

function eat(game: Snake) {
  game.fruit = neighbour(game.map, game.body[0], RIGHT);
  if (game.bonus === game.fruit) game.bonus = game.map.cells.length - 1;
  return step(game);
}

describe('moving', () => {
  it('starts three long at the p of a 16 by 17 arena, and goes right unasked', () => {
    const game = start();
    expect(game.map).toMatchObject({ width: 16, height: 17 });
    expect(game.body).toEqual([3, 2, 1].map((x) => cellAt(game.map, x, 8)));
    expect(step(game)).toBe(8);
    expect(game.body).toEqual([4, 3, 2].map((x) => cellAt(game.map, x, 8)));
  });

  it('steps every max(3, 8 - floor(eaten / 4)) ticks, and grows by one a fruit', () => {
    const game = start(LANE);
    for (let eaten = 0; eaten < 30; eaten++) {
      expect(eat(game)).toBe(Math.max(3, 8 - Math.floor(eaten / 4)));
      expect(game.body).toHaveLength(4 + eaten);
    }
  });

  it.each([
    ['the edge', '..p..\n.....', 24],
    ['a wall', '..p.x\n.....', 16],
  ])('dies at %s', (_, mapText, ticks) => {
    expect(verifyRun(Snake, idle(99), { mapText, opts: { param: 0 } })).toMatchObject({
      over: true,
      won: false,
      ticks,
    });
  });

  it('queues quick turns, and ignores a reversal', () => {
    const game = start();
    step(game, LEFT);
    step(game, UP, LEFT);
    step(game);
    expect(game.body).toEqual([cellAt(game.map, 3, 7), cellAt(game.map, 4, 7), cellAt(game.map, 4, 8)]);
  });

  it.each([
    { length: 4, over: false },
    { length: 5, over: true },
  ])('may enter only the cell that its tail is leaving: length $length', ({ length, over }) => {
    const game = start();
    while (game.body.length < length) eat(game);
    game.fruit = 0;
    for (const turn of [UP, LEFT, DOWN]) step(game, turn);
    expect(game.over).toBe(over);
  });
});

describe('food', () => {
  it('scores more when it is eaten sooner, and at a higher speed', () => {
    const [quick, slow] = [start(LANE), start(LANE)];
    for (let count = 0; count < 10; count++) step(slow);
    eat(slow);
    eat(quick);
    const first = quick.score;
    expect(first).toBeGreaterThan(slow.score);
    while (quick.eaten < 4) eat(quick);
    const before = quick.score;
    eat(quick);
    expect(quick.score - before).toBeGreaterThan(first);
  });

  it('brings a bonus after every fifth fruit, which scores or goes in seven seconds', () => {
    const game = start(LANE);
    for (let count = 0; count < 5; count++) {
      expect(game.bonus).toBe(NOWHERE);
      eat(game);
    }
    game.fruit = 199;
    game.bonus = 198;
    for (let tick = 0; tick < 209; tick++) game.update(0);
    expect(game.bonus).toBe(198);
    game.update(0);
    expect(game.bonus).toBe(NOWHERE);

    while (game.eaten < 10) eat(game);
    expect(game.bonus).not.toBe(NOWHERE);
    const before = game.score;
    game.fruit = 199;
    game.bonus = game.body[0] + 1;
    step(game);
    expect(game.events).toContain('bonus');
    expect(game.score - before).toBeGreaterThan(90);
  });

  it('ends the run after 30 seconds without any', () => {
    const game = start();
    let ticks = 0;
    for (let turn = 0; !game.over; turn++) ticks += step(game, [UP, LEFT, DOWN, RIGHT][turn % 4]);
    expect(ticks).toBe(900);
  });

  it('is a win once the snake fills all that it can reach', () => {
    const game = new Snake(5, '..p.x.\n....x.', { param: 0 });
    const lap = [RIGHT, DOWN, LEFT, LEFT, LEFT, UP, RIGHT, RIGHT];
    for (let turn = 0; !game.over; turn++) step(game, lap[turn % lap.length]);
    expect(game.won).toBe(true);
    expect(game.body).toHaveLength(8);
  });
});

describe('the arena', () => {
  const wallsOf = ({ map }: Snake) => cellsWhere(map, (cell) => !isFloor(map, cell));

  it('has four extra walls by default, or none', () => {
    expect(wallsOf(new Snake(3))).toHaveLength(4);
    expect(wallsOf(new Snake(3, '', { param: 0 }))).toEqual([]);
    expect(() => verifyRun(Snake, [], { opts: { param: -1 } })).toThrow('"param" must be a number from 0');
  });

  it('stays connected, with a clear run from the start, whatever the walls', () => {
    const maps = fc.constantFrom(...Object.values(Snake.assets.maps));
    fc.assert(
      fc.property(fc.nat(), maps, fc.integer({ min: 0, max: 60 }), (seed, mapText, param) => {
        const game = new Snake(seed, mapText, { param });
        const walls = wallsOf(game).length;
        const added = walls - wallsOf(new Snake(seed, mapText, { param: 0 })).length;
        expect(added).toBeGreaterThanOrEqual(Math.min(param, 20));
        expect(added).toBeLessThanOrEqual(param);
        expect(reachableCells(game.map)).toHaveLength(16 * 17 - walls);
        for (let count = 0; count < 8; count++) step(game);
        expect(game.over).toBe(false);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['....', 'line 1, column 1: The map needs a "p"'],
    ['# Tight\n.p..', 'line 2, column 2: The tail needs two cells'],
    ['....\nx.p.', 'line 2, column 3: The tail needs two cells'],
  ])('refuses %j', (mapText, message) => {
    expect(() => new Snake(1, mapText)).toThrow(message);
  });
});

it('has a bot whose level 5 clearly beats level 1, which beats random input', () => {
  const total = (play: (seed: number) => { score: number }) =>
    [1, 2, 3, 4].reduce((sum, seed) => sum + play(seed).score, 0);
  const ticks = 3 * 60 * 30;
  const [weak, strong] = [1, 5].map((level) => total((seed) => playBot(Snake, { seed }, { level, ticks })));
  expect(strong).toBeGreaterThan(2 * weak);
  expect(weak).toBeGreaterThan(
    5 * total((seed) => verifyRun(Snake, idle(ticks).map(randomPlayer(Snake, seed)), { seed })),
  );
});

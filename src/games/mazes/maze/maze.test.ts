import { cellAt, columnOf } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../../index.ts';
import { playBot } from '../../../testing/kinds/arcade/play-bot.ts';
import { playFor } from '../../../testing/kinds/arcade/play-for.ts';
import { Hunter, type Kind } from './hunters.ts';
import Maze from './index.ts';
import { REEFS } from './reef.ts';

const RING = [
  'xxxxxxxxxxx',
  'x........ox',
  'x.xxx.xxx.x',
  'x.xxx.xxx.x',
  't...p.....t',
  'xxxxxxxxx.x',
  'xxxxxxxxxhx',
];

/** A game past its opening pause, with no hunters. */
function start(mapText = RING.join('\n')) {
  const game = new Maze(1, mapText);
  while (!game.playing) game.update(0);
  game.hunters = [];
  return game;
}

/** The way that a hunter takes, coming up to the junction at the top of the ring. */
function wayOf(kind: Kind, x: number, y: number, heading: number) {
  const { map, puffer, rng } = start();
  puffer.placeAt(cellAt(map, x, y));
  puffer.heading = heading;
  const hunter = new Hunter(kind, map, cellAt(map, 5, 1), 0);
  hunter.swim({ map, puffer, rng, isLull: false }, 1);
  return hunter;
}

describe('the puffer', () => {
  it('takes a turn that was tapped early', () => {
    const game = start();
    playFor(game, 6);
    game.update(UP);
    playFor(game, 20);
    expect(game.puffer.heading).toBe(UP);
  });

  it('swims through a tunnel to the other side', () => {
    const game = start();
    playFor(game, 30);
    expect(columnOf(game.map, game.puffer.nearest)).toBe(10);
  });

  it('cannot slip through a hunter where the tunnel leaves the screen', () => {
    const game = start();
    const hunter = new Hunter('shark', game.map, cellAt(game.map, 10, 4), 0);
    hunter.heading = RIGHT;
    game.hunters = [hunter];
    game.puffer.placeAt(cellAt(game.map, 0, 4));
    playFor(game, 3);
    expect(game.lives.left).toBe(2);
  });

  it('loses one life to two hunters at once, and the plankton stays eaten', () => {
    const game = start();
    game.hunters = [1, 1].map((x) => new Hunter('shark', game.map, cellAt(game.map, x, 4), 99));
    while (game.phase !== 'ready') game.update(0);
    expect(game.lives.left).toBe(2);
    expect(game.map.cells[cellAt(game.map, 3, 4)]).toBe('-');
  });

  it('scores double for each hunter beaten on one pearl, and they go home to hunt again', () => {
    const game = start();
    game.map.cells.fill('-', 44, 48).fill('o', 47, 48);
    game.hunters = [2, 1].map((x) => {
      const hunter = new Hunter('shark', game.map, cellAt(game.map, 9, 6), 20);
      hunter.placeAt(cellAt(game.map, x, 4));
      return hunter;
    });
    playFor(game, 24);
    expect(game.score).toBe(50 + 200 + 400);
    while (game.hunters.some((hunter) => hunter.mood === 'beaten')) game.update(0);
    expect(game.hunters[0].cell).toBe(cellAt(game.map, 9, 6));
    expect(game.hunters.map((hunter) => hunter.mood)).toEqual(['hunting', 'hunting']);
  });
});

describe('the hunters', () => {
  it('the shark goes to the puffer, and the squid to where it is going', () => {
    expect(wayOf('shark', 3, 1, RIGHT).heading).toBe(LEFT);
    expect(wayOf('squid', 3, 1, RIGHT).heading).toBe(RIGHT);
  });

  it('the crab goes to its pearl unless the puffer is near', () => {
    expect(wayOf('crab', 1, 4, DOWN).heading).toBe(RIGHT);
    expect(wayOf('crab', 1, 2, DOWN).heading).toBe(LEFT);
  });

  it('the jellyfish darts only at a puffer in plain sight', () => {
    expect(wayOf('jelly', 1, 1, DOWN)).toMatchObject({ darting: true, heading: LEFT });
    expect(wayOf('jelly', 1, 2, DOWN).darting).toBe(false);
  });

  it('end the run of an idle player', () => {
    const game = new Maze(1);
    playFor(game, 3 * 60 * 30);
    expect(game.over).toBe(true);
  });
});

describe('the reefs', () => {
  it.each(Object.entries(REEFS))('%s starts safely and can be cleared', (_, mapText) => {
    for (let seed = 0; seed < 10; seed++) {
      const game = new Maze(seed, mapText);
      playFor(game, 45 + 90);
      expect(game.lives.left).toBe(3);
    }
    const game = new Maze(1, mapText);
    const bot = Maze.bot(game, 5);
    for (let tick = 0; tick < 6000 && game.level === 1; tick++) game.update(bot());
    expect(game.level).toBe(2);
  });

  it.each([
    ['xxxxxxxxxxxx\nx.xp......hx\nxxxxxxxxxxxx', 'line 2, column 2: This food cannot be reached'],
    ['xxxxxx\nxp..hx\nxxxxxx', 'line 2, column 5: A den needs a way'],
    ['xp------hx', 'nothing to eat'],
    ['xp...x', 'needs a "h"'],
  ])('refuses %j', (mapText, message) => {
    expect(() => new Maze(1, mapText)).toThrow(message);
  });

  it('rewards the better player over four minutes', () => {
    const [weak, strong] = [1, 5].map((level) => playBot(Maze, { seed: 2 }, { level, ticks: 7200 }).score);
    expect(strong).toBeGreaterThan(weak);
  });
});

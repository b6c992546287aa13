import { cellAt } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../../index.ts';
import { playFor } from '../../../testing/kinds/arcade/play-for.ts';
import { randomPlayer } from '../../../testing/kinds/realtime/random-player.ts';
import Nibbler from './index.ts';
import { TOWNS } from './town.ts';

/** A ring with a street across it, whose ends are forks. */
const BLOCK = 'xxxxxxxxx\nxl......x\nx.xxxxx.x\nx...p...x\nx.xxxxx.x\nx.......x\nxxxxxxxxx';

/** A game past its opening pause, with these things on the street ahead and one lantern far off. */
function start(ahead = '') {
  const game = new Nibbler(1, BLOCK);
  const { cells } = game.map;
  cells.splice(0, cells.length, ...cells.map((kind, cell) => (kind === 'l' && cell !== 10 ? '.' : kind)));
  cells.splice(game.map.start + 1, ahead.length, ...ahead);
  while (!game.playing) game.update(0);
  return game;
}

describe('the dragon', () => {
  it('waits at a fork while the clock runs double', () => {
    const game = start();
    playFor(game, 30);
    const before = game.ticksLeft;
    playFor(game, 10);
    expect(game.body[0]).toBe(cellAt(game.map, 7, 3));
    expect(before - game.ticksLeft).toBe(20);
  });

  it('takes a turn tapped early, and then the corners by itself', () => {
    const game = start();
    playFor(game, 8);
    game.update(DOWN);
    playFor(game, 60);
    expect(game.head.heading).toBe(UP);
    expect(game.body[0]).toBe(cellAt(game.map, 1, 5));
  });

  it('never backs up, and stays in one piece, whatever is pressed', () => {
    const game = start();
    playFor(game, 8, LEFT);
    expect(game.head.heading).toBe(RIGHT);
    const wild = new Nibbler(3);
    const player = randomPlayer(Nibbler, 3);
    for (let tick = 0; tick < 3000; tick++) {
      const input = player();
      wild.update(typeof input === 'number' ? input : input.mask);
      expect(wild.head.cell).toBe(wild.body[0]);
      expect(wild.head.next).not.toBe(wild.body[1]);
    }
  });

  it('grows by each lantern, and a chain raises their worth', () => {
    const game = start('ll');
    playFor(game, 30);
    expect(game.score).toBe(10 + 20);
    expect(game.body.length + game.growth).toBe(6);
  });

  it('loses a third of its length to a firecracker', () => {
    const game = start('llo');
    playFor(game, 30);
    expect(game.body).toHaveLength(4);
    expect(game.score).toBe(30 + 40);
  });

  it.each([
    [12, 3],
    [13, 2],
  ])('round a block of 16 cells, grown by %i, keeps %i lives', (growth, lives) => {
    const game = start();
    game.growth = growth;
    for (let tick = 0; tick < 130; tick++) game.update(game.head.heading === UP ? RIGHT : DOWN);
    expect(game.lives.left).toBe(lives);
  });

  it('runs out of time when left alone', () => {
    const game = new Nibbler(1, BLOCK);
    playFor(game, 2 * 60 * 30);
    expect(game.over).toBe(true);
  });
});

describe('the towns', () => {
  it.each(Object.entries(TOWNS))('%s starts safely, and can be cleared on one life', (_, mapText) => {
    for (let seed = 0; seed < 5; seed++) {
      const idle = new Nibbler(seed, mapText);
      playFor(idle, 45 + 90);
      expect(idle.lives.left).toBe(3);

      const game = new Nibbler(seed, mapText);
      const bot = Nibbler.bot(game, 5);
      while (game.level === 1 && game.lives.left === 3) game.update(bot());
      expect(game.level).toBe(2);
    }
  });

  it.each([
    [BLOCK.replace('x...p', 'x..xp'), 'line 4, column 5: The tail needs 3 cells'],
    [BLOCK.replace('xl.', 'xlx'), 'line 2, column 2: This is a dead end'],
    [`${BLOCK}\nxlxxxxxxx`, 'line 8, column 2: This lantern cannot be reached'],
  ])('refuses a map with a fault, %#', (mapText, message) => {
    expect(() => new Nibbler(1, mapText)).toThrow(message);
  });
});

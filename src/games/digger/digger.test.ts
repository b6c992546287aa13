import { body, floodFill, stepsBetween } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, DOWN, LEFT, RIGHT, Rng, UP, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { bake, ELBOW_ROOM, GRID, middleOf, START } from './cake.ts';
import Digger from './index.ts';
import { Pest, type Species } from './pests.ts';

function pest(species: Species, cell: number) {
  return Object.assign(new Pest(species, cell, new Rng(1)), { patience: Infinity, heading: LEFT });
}

/** A game in play with no gumballs, and two pests that are shut away for good. */
function start(...pests: Pest[]) {
  const game = new Digger(1);
  playFor(game, game.rest);
  game.cake = bake(new Rng(1), 0).cake;
  game.gumballs = [];
  game.pests = [...pests, pest('ant', 156), pest('ant', 168)];
  return game;
}

function addGumball(game: Digger, cell: number) {
  game.gumballs.push({ ...body(middleOf(cell).x, middleOf(cell).y), cell, loose: 0, crushed: 0 });
}

describe('cakes', () => {
  it('have every pest in reach and away from the start, and no gumball loose', () => {
    for (let seed = 0; seed < 96; seed++) {
      const pests = 3 + (seed % 6);
      const { cake, nests, gumballs } = bake(new Rng(seed), pests);
      expect(nests).toHaveLength(pests);
      expect(floodFill(GRID, START, (cell) => !gumballs.includes(cell))).toHaveLength(169 - gumballs.length);
      expect(nests.filter((nest) => stepsBetween(GRID, nest, START) < ELBOW_ROOM)).toEqual([]);
      expect(gumballs.filter((cell) => cake.hollow[cell + GRID.width])).toEqual([]);
    }
  });

  it('leave a still player safe for three seconds, up to the last level', () => {
    for (let seed = 0; seed < 24; seed++) {
      const game = Object.assign(new Digger(seed), { level: 1 + (seed % 12) });
      game.beginLevel();
      playFor(game, game.rest + 90);
      expect(game.lives.left).toBe(3);
    }
  });

  it('are cleared by the bot, and end an idle run', () => {
    const { inputs } = playBot(Digger, { seed: 2 }, { level: 5, ticks: 1800 });
    const game = new Digger(2);
    for (const input of inputs) game.update(input as number);
    expect(game.levelsCleared).toBeGreaterThan(0);
    expect(verifyRun(Digger, new Array(7500).fill(0)).over).toBe(true);
  });
});

describe('the chef', () => {
  it('digs a tunnel, but not the cell that she turns back from', () => {
    const game = start();
    playFor(game, 18, RIGHT);
    playFor(game, 12, LEFT);
    expect([game.cake.leads(START, RIGHT), game.cake.hollow[START + 2]]).toEqual([true, false]);
  });

  it('pops a pest with four pumps, for more in a deeper layer', () => {
    const game = start(pest('ant', START + 2));
    game.cake.join(game.cake.join(START, RIGHT), RIGHT);
    playFor(game, 30, A);
    expect(game.pests[0].puffs).toBe(3);
    playFor(game, 10, A);
    expect([game.popped, game.score]).toEqual([1, 200]);
  });

  it('cannot pump through sponge', () => {
    const game = start(pest('ant', START + 2));
    playFor(game, 40, A);
    expect(game.pests[0].puffs).toBe(0);
  });
});

describe('dangers', () => {
  it('a gumball waits while she is under it, and falls on her if she digs down', () => {
    const game = start();
    addGumball(game, START + 1 - GRID.width);
    playFor(game, 12, RIGHT);
    playFor(game, 60);
    expect(game.gumballs[0].loose).toBe(0);
    playFor(game, 16, DOWN);
    playFor(game, 40);
    expect(game.lives.left).toBe(2);
  });

  it('a gumball pays more for each pest under it', () => {
    const victims = [80, 80].map((cell) => Object.assign(pest('ant', cell), { puffs: 3, deflate: 99 }));
    const game = start(...victims);
    game.cake.join(80, UP);
    addGumball(game, 54);
    playFor(game, 40);
    expect([game.crushed, game.score, game.gumballs.length]).toEqual([2, 1800, 0]);
  });

  it('a pest out of patience comes through the sponge, and digs nothing', () => {
    const game = start(Object.assign(pest('moth', START + 3), { patience: 0 }));
    playFor(game, 70);
    expect([game.lives.left, game.cake.hollow[START + 1]]).toEqual([2, false]);
  });

  it('a chilli warns before it burns', () => {
    const game = start(Object.assign(pest('chilli', START + 2), { breath: -99 }));
    game.cake.join(game.cake.join(START, RIGHT), RIGHT);
    playFor(game, 20);
    expect(game.lives.left).toBe(3);
    playFor(game, 5);
    expect(game.lives.left).toBe(2);
  });
});

import { describe, expect, it } from 'vitest';
import { A, LEFT, Rng, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import Defence from './index.ts';
import { type Kind, makeRaider } from './raiders.ts';
import { ROOF_Y } from './town.ts';

/** A wave that has begun, in which nothing comes unless a test sends it. */
function quiet() {
  const game = new Defence(1);
  game.due = [{ kind: 'ember', x: 0, y: 0, lot: 0, tick: 9999 }];
  playFor(game, game.waves.rest);
  return game;
}

/** Sends something straight down. */
function drop(game: Defence, kind: Kind, x: number, y: number, speed = 0.01) {
  game.raiders.push(makeRaider({ kind, x, y, lot: 0 }, [{ x, y: ROOF_Y }], speed));
}

function tapAt(game: Defence, x: number, y: number) {
  game.update(A, [x, y]);
  game.update(0, [x, y]);
}

const stock = (game: Defence) => game.towers.map(({ rockets }) => rockets);

describe('rockets', () => {
  it('burst just where the tap was, one to a press', () => {
    const game = quiet();
    for (let tick = 0; tick < 50; tick++) game.update(A, [180, 90]);
    expect([game.blooms, stock(game)]).toMatchObject([[{ x: 180, y: 90 }], [10, 10, 9]]);
  });

  it('come from the nearest tower that has any, until none has', () => {
    const game = quiet();
    for (let taps = 0; taps < 12; taps++) tapAt(game, 5, 100);
    expect(stock(game)).toEqual([0, 8, 10]);
    for (let taps = 0; taps < 30; taps++) tapAt(game, 5, 100);
    expect([stock(game), game.tally.fired]).toEqual([[0, 0, 0], 30]);
  });

  it('can be aimed by keys while the pointer lies still', () => {
    const game = quiet();
    for (let tick = 0; tick < 20; tick++) game.update(LEFT, [150, 90]);
    game.update(A, [150, 90]);
    expect(game.rockets[0].goal.x).toBeLessThan(100);
  });

  it('set off chains, in which each link is worth more', () => {
    const game = quiet();
    for (const x of [60, 75, 90, 105, 160]) drop(game, 'ember', x, 100);
    tapAt(game, 46, 100);
    playFor(game, 150);
    expect([game.score, game.tally.longestChain, game.raiders.length]).toEqual([25 * (1 + 2 + 3 + 4), 4, 1]);
  });

  it('score double for a close call', () => {
    const game = quiet();
    drop(game, 'ember', 100, 200);
    tapAt(game, 100, 200);
    playFor(game, 30);
    expect(game.score).toBe(50);
  });

  it('are topped up by a lantern', () => {
    const game = quiet();
    for (const tower of game.towers) tower.rockets = 1;
    drop(game, 'lantern', 90, 200);
    tapAt(game, 100, 200);
    playFor(game, 30);
    expect(stock(game)).toEqual([3, 2, 3]);
  });
});

describe('what falls', () => {
  it('burns a house, or empties a tower', () => {
    const game = quiet();
    for (const { x } of [game.houses[0], game.towers[1]]) drop(game, 'ember', x, 230, 2.7);
    playFor(game, 10);
    expect([game.housesLeft, stock(game)]).toEqual([5, [10, 0, 10]]);
  });

  it('splits in three if it is a cluster', () => {
    const game = quiet();
    drop(game, 'cluster', 100, 90, 1);
    playFor(game, 10);
    expect(game.raiders.map(({ kind }) => kind)).toEqual(['ember', 'ember', 'ember']);
  });

  it.each([
    ['ember', 0],
    ['wisp', 1],
  ] as const)('into a bloom: of one %s, %i is left', (kind, left) => {
    const game = quiet();
    drop(game, kind, 104, 140, 0.5);
    tapAt(game, 104, 180);
    playFor(game, 80);
    expect(game.raiders).toHaveLength(left);
  });
});

it('pays for spare rockets and houses, and rebuilds a house after every third wave', () => {
  const game = quiet();
  game.waves.number = 3;
  game.houses[2].standing = false;
  game.due = [];
  game.update(0);
  expect([game.score, game.housesLeft, game.level]).toEqual([3 * (30 * 5 + 5 * 30), 6, 4]);
});

describe('on many seeds', () => {
  it('no speed carries an ember through the rim of a bloom', () => {
    const rng = new Rng(1);
    for (let trial = 0; trial < 200; trial++) {
      const game = quiet();
      game.blooms.push({ x: 100, y: 120, fullRadius: 18, look: 0, chain: { length: 0 }, age: 20 });
      drop(game, 'ember', 100 + rng.pick([-1, 1]) * rng.float(18, 19.9), rng.float(60, 90), rng.float(3, 40));
      playFor(game, 25);
      expect(game.tally.downed).toBe(1);
    }
  });

  it('nothing lands in the first ten seconds of the first wave', () => {
    for (let seed = 0; seed < 40; seed++) {
      const game = new Defence(seed);
      playFor(game, game.waves.rest + 600);
      expect([game.housesLeft, game.rocketsLeft]).toEqual([6, 30]);
    }
  });

  it('the town falls to an idle player, and in the end to the best bot', () => {
    for (let seed = 0; seed < 5; seed++)
      expect(verifyRun(Defence, Array(7200).fill(0), { seed }).over).toBe(true);
    const [novice, expert] = [1, 5].map((level) => playBot(Defence, { seed: 1 }, { level }));
    expect(expert.over).toBe(true);
    expect(expert.score).toBeGreaterThan(2 * novice.score);
  });
});

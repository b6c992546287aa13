import { body, distance, shot } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, Rng } from '../../index.ts';
import { HEIGHT, PLANE_Y, WIDTH } from './field.ts';
import { Hive, type Hornet, SQUAD_SIZE } from './hive.ts';
import Swarm from './index.ts';
import { BULLET, POINTS, STING } from './sortie.ts';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

function playUntil(game: Swarm, isDone: () => boolean, mask = 0) {
  for (let tick = 0; tick < 20_000 && !isDone(); tick++) game.update(mask);
  expect(isDone()).toBe(true);
}

function formedUp(seed = 1) {
  const game = new Swarm(seed);
  playUntil(game, () => game.hive.hornets.every(({ state }) => state === 'posted'));
  return game;
}

/** Shoots one hornet while the others are out of the way, and returns the points. */
function shoot(game: Swarm, hornet: Hornet, vy = BULLET.vy) {
  const { score, hive } = game;
  const spare = { ...hornet, state: 'waiting' as const, wait: 99 };
  const others = hive.hornets.filter((other) => other !== hornet);
  hive.hornets = [hornet, spare];
  game.bullets = [shot({ x: hornet.x, y: hornet.y - vy / 2 }, { ...BULLET, vy })];
  game.update(0);
  hive.hornets = [...others, ...hive.hornets.filter((other) => other === hornet)];
  return game.score - score;
}

describe('the hive', () => {
  it.each([1, 2, 3, 5])('flies whole squads smoothly to posts of their own in wave %i', (wave) => {
    const hive = new Hive(wave, false, new Rng(wave));
    let lowest = 0;
    let fastest = 0;
    for (let tick = 0; tick < 1300; tick++) {
      hive.fly(2);
      for (const { x, y, fromX, fromY } of hive.hornets) {
        lowest = Math.max(lowest, y);
        fastest = Math.max(fastest, distance({ x, y }, { x: fromX, y: fromY }));
      }
    }
    expect(hive.hornets.length % SQUAD_SIZE).toBe(0);
    expect(hive.hornets.every(({ state, x }) => state === 'posted' && x > 4 && x < WIDTH - 4)).toBe(true);
    expect(new Set(hive.hornets.map(({ x, y }) => `${x} ${y}`)).size).toBe(hive.hornets.length);
    expect(lowest).toBeLessThan(PLANE_Y - 40);
    expect(fastest).toBeLessThan(2.5);
  });

  it('brings a diver back to its post from off the bottom', () => {
    const { hive } = formedUp();
    hive.launch(30, 0, new Rng(1));
    const [diver] = hive.hornets.filter(({ state }) => state === 'diving');
    let lowest = 0;
    for (let tick = 0; tick < 400; tick++) {
      hive.fly(2);
      lowest = Math.max(lowest, diver.y);
    }
    expect([lowest > HEIGHT, diver.state]).toEqual([true, 'posted']);
  });

  it('passes by harmlessly in the fourth wave, which gives a life', () => {
    const game = new Swarm(1);
    game.waves.number = 3;
    game.hive.hornets = [];
    playUntil(game, () => game.level === 5);
    expect([game.lives.left, game.score]).toEqual([4, 0]);
  });
});

describe('scoring', () => {
  it('pays a diving queen twelvefold after both her escorts, and she takes two hits', () => {
    const game = formedUp();
    game.hive.hornets = game.hive.hornets.filter(({ caste }) => caste !== 'drone');
    const rng = new Rng(1);
    while (!game.hive.hornets.some(({ queen }) => queen)) {
      for (const hornet of game.hive.hornets) hornet.state = 'posted';
      game.hive.launch(100, 0, rng);
    }
    const escorts = game.hive.hornets.filter(({ queen }) => queen);
    const queen = escorts[0].queen as Hornet;
    const points = [...escorts, queen, queen].map((hornet) => shoot(game, hornet));
    expect(points).toEqual([3 * POINTS.wasp, 3 * POINTS.wasp, 0, 12 * POINTS.queen]);
  });

  it('gives a wingman for a whole squad, who doubles the fire and takes a hit', () => {
    const game = new Swarm(1);
    const squad = game.hive.hornets.slice(0, SQUAD_SIZE);
    playUntil(game, () => squad.every(({ flight }) => flight.progress > 0.5));
    for (const hornet of squad) shoot(game, hornet);
    expect(game.score).toBe(SQUAD_SIZE * 2 * POINTS.drone + POINTS.squad);
    game.plane.x = game.parachutes[0].x;
    playUntil(game, () => game.hasWingman);
    game.update(A);
    expect(game.bullets).toHaveLength(2);
    game.stings.push(shot(game.plane, STING));
    game.update(0);
    expect([game.hasWingman, game.lives.left]).toEqual([false, 3]);
  });
});

describe('on every seed', () => {
  it('nothing attacks in the first ten seconds', () => {
    for (const seed of SEEDS) {
      const game = new Swarm(seed);
      playUntil(game, () => game.hive.hornets.some(({ state }) => state === 'diving'));
      expect([game.tick > 600, game.lives.left]).toEqual([true, 3]);
    }
  });

  it('no bullet or sting is too fast to hit', () => {
    const game = formedUp();
    const drones = game.hive.hornets.filter(({ caste }) => caste === 'drone');
    for (const seed of SEEDS) {
      const speed = new Rng(seed).float(20, 90);
      expect(shoot(game, drones[seed], -speed)).toBeGreaterThan(0);
      const stung = new Swarm(seed);
      stung.stings.push({ ...STING, ...body(stung.plane.x, PLANE_Y - speed / 2, 0, speed) });
      stung.update(0);
      expect(stung.lives.left).toBe(2);
    }
  });

  it('an idle player loses', () => {
    for (const seed of SEEDS.slice(0, 3)) {
      const game = new Swarm(seed);
      playUntil(game, () => game.over);
    }
  });
});

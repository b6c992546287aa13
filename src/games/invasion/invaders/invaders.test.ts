import { shot } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { A, LEFT, RIGHT } from '../../../index.ts';
import { playBot } from '../../../testing/kinds/arcade/play-bot.ts';
import { playFor } from '../../../testing/kinds/arcade/play-for.ts';
import { COURIER_Y, SHIP_Y, WIDTH } from '../shared/field.ts';
import { DROP, Fleet } from '../shared/fleet.ts';
import Invaders from './index.ts';

/** A game whose first wave is about to move. */
function begun() {
  const game = new Invaders(1);
  playFor(game, game.waves.rest);
  return game;
}

function dropBomb(game: Invaders, x: number, y = SHIP_Y - 10) {
  game.bombs.push(shot({ x, y }, { width: 3, height: 6, vy: 3 }));
}

/** Plays one tick, on which a shot is just under something. */
function shootAt(game: Invaders, { x, y }: { x: number; y: number }, lance = false) {
  game.shots.push({ ...shot({ x, y: y + 6 }, { width: 2, height: 6, vy: -4 }), lance, hasHit: false });
  game.update(0);
}

describe('the fleet', () => {
  it.each([1, 2, 3, 4, 9, 30])('has 27 invaders in staggered rows, on screen, in wave %i', (wave) => {
    const { invaders } = new Fleet(wave, 0);
    const rows = [...new Set(invaders.map(({ y }) => y))];
    const columns = rows.map((row) => invaders.filter(({ y }) => y === row).map(({ x }) => x));
    expect(invaders).toHaveLength(27);
    expect(columns.slice(1).some((row, above) => row.some((x) => columns[above].includes(x)))).toBe(false);
    expect(invaders.every(({ x }) => x > 10 && x < WIDTH - 10)).toBe(true);
  });

  it('turns and drops once at each edge', () => {
    const fleet = new Fleet(1, 0);
    const top = fleet.invaders[0].y;
    for (const [turns, heading] of [-1, 1, -1].entries()) {
      while (!fleet.march(1));
      fleet.march(1);
      expect([fleet.heading, fleet.invaders[0].y]).toEqual([heading, top + (turns + 1) * DROP]);
    }
  });

  it('speeds up as it thins', () => {
    const [whole, last] = [new Fleet(1, 0), new Fleet(1, 0)];
    last.invaders.length = 1;
    whole.march(1);
    last.march(1);
    expect([whole.flown, last.flown]).toEqual([1, 5]);
  });

  it('ends the run by landing, whatever lives are left', () => {
    const game = begun();
    game.fleet.invaders[0].y = SHIP_Y;
    playFor(game, 70);
    expect([game.over, game.lives.left]).toEqual([true, 3]);
  });
});

describe('the ship', () => {
  it.each([LEFT, RIGHT])('wraps round the edge with the button %i', (button) => {
    const game = new Invaders(1);
    playFor(game, 80, button);
    expect(Math.sign(game.ship.x - WIDTH / 2)).toBe(button === LEFT ? 1 : -1);
  });

  it('goes right while both directions are held', () => {
    const game = new Invaders(1);
    playFor(game, 10, LEFT | RIGHT);
    expect(game.ship.x).toBeGreaterThan(WIDTH / 2);
  });

  it('loses one life to two bombs together, and is safe only for a while', () => {
    const game = begun();
    dropBomb(game, game.ship.x);
    dropBomb(game, game.ship.x, SHIP_Y - 40);
    playFor(game, 30);
    expect(game.lives.left).toBe(2);
    playFor(game, game.lives.safe);
    dropBomb(game, game.ship.x);
    playFor(game, 5);
    expect(game.lives.left).toBe(1);
  });

  it('can be hit on the half that has wrapped', () => {
    const game = begun();
    game.ship.x = 1;
    dropBomb(game, WIDTH - 2);
    playFor(game, 5);
    expect(game.lives.left).toBe(2);
  });

  it('cannot be hurt in the first three seconds, and never lasts without shooting', () => {
    for (let seed = 0; seed < 5; seed++) {
      const game = new Invaders(seed);
      playFor(game, 180);
      expect(game.lives.left).toBe(3);
      playFor(game, 180 * 60);
      expect(game.over).toBe(true);
    }
  });
});

describe('shots', () => {
  it('wear shields away from both sides', () => {
    const game = begun();
    const whole = game.shields.blocks.length;
    game.ship.x = WIDTH / 8;
    playFor(game, 10, A);
    const chipped = game.shields.blocks.length;
    dropBomb(game, game.ship.x + 6, 180);
    playFor(game, 15);
    expect([chipped < whole, game.shields.blocks.length < chipped]).toEqual([true, true]);
    expect([game.shots, game.lives.left]).toEqual([[], 3]);
  });

  it('score more in a streak, which a miss ends', () => {
    const game = begun();
    for (let hit = 0; hit < 5; hit++) shootAt(game, game.fleet.invaders[26 - hit]);
    expect([game.score, game.multiple]).toEqual([4 * 10 + 20, 2]);
    shootAt(game, { x: 5, y: -8 });
    expect([game.multiple, game.bestStreak]).toEqual([1, 5]);
  });

  it('strip armour first, unless they are lances', () => {
    const game = begun();
    game.fleet = new Fleet(3, 0);
    const [first, second] = game.fleet.invaders;
    shootAt(game, first);
    expect([first.armoured, game.fleet.invaders.length]).toEqual([false, 27]);
    shootAt(game, second, true);
    expect([game.fleet.invaders.includes(second), game.shots.length]).toEqual([false, 1]);
  });

  it('knock a prize from the courier, which the ship can catch', () => {
    const game = begun();
    game.shields.blocks = [];
    game.courier = shot({ x: game.ship.x, y: COURIER_Y }, { width: 19, height: 8 });
    shootAt(game, game.courier);
    const [{ kind }] = game.capsules;
    game.capsules[0].y = SHIP_Y - 10;
    playFor(game, 10);
    expect(game.score).toBe(150);
    expect(game.shields.blocks.length > 0 ? 'repair' : game.power?.kind).toBe(kind);
  });
});

it('brings a faster wave after each, and a life after the third', () => {
  const game = new Invaders(1);
  const speeds = [1, 2, 3].map(() => {
    playFor(game, game.waves.rest + 1);
    const speed = game.fleet.invaders[0].vx;
    while (!game.waves.resting) shootAt(game, game.fleet.invaders[game.fleet.invaders.length - 1], true);
    return speed;
  });
  expect([speeds[0] < speeds[1], speeds[1] < speeds[2]]).toEqual([true, true]);
  expect([game.level, game.lives.left, game.fleet.invaders.length]).toEqual([4, 4, 27]);
});

it('has a bot that plays far better at level 5 than at level 1', () => {
  const total = (level: number) =>
    [1, 2].reduce((sum, seed) => sum + playBot(Invaders, { seed }, { level, ticks: 7200 }).score, 0);
  expect(total(5)).toBeGreaterThan(1.5 * total(1));
});

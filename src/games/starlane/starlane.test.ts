import { body, shot } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { B, DOWN, Rng } from '../../index.ts';
import { playFor } from '../../testing/kinds/arcade/play-for.ts';
import { Boss, PATIENCE_TICKS } from './boss.ts';
import { Canyon, POST_GAP } from './canyon.ts';
import { BOTTOM, LANE, MIDDLE_Y } from './field.ts';
import { FOES, type Foe, foe, PLASMA } from './foes.ts';
import Starlane from './index.ts';
import { POINTS } from './mission.ts';
import { SECTOR_TICKS, SECTORS } from './route.ts';
import { salvo, upgradeIn, type Weapon } from './weapons.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

/** A run without the shield that it opens with. */
function unshielded(seed: number) {
  const game = new Starlane(seed);
  game.lives.safe = 0;
  return game;
}

/** Plays one tick, on which a shot of some strength is on a foe. */
function shoot(game: Starlane, target: Foe, damage = 1000) {
  game.bolts = salvo('pulse', 0, target).map((bolt) => ({ ...bolt, damage }));
  game.update(0);
}

function facingBoss(sector: number) {
  const game = unshielded(1);
  const boss = new Boss(sector);
  Object.assign(game.route.sectors, { number: sector, rest: 0 });
  Object.assign(game.route, { boss, flown: SECTOR_TICKS });
  playFor(game, 120);
  return { game, boss };
}

describe('weapons', () => {
  it('come from a whole chain of darts, and weaken with a hit', () => {
    const game = unshielded(1);
    playFor(game, 218);
    for (const dart of [...game.route.raiders]) shoot(game, dart);
    expect(game.score).toBe(5 * FOES.dart.points + POINTS.chain);
    const [capsule] = game.capsules;
    Object.assign(capsule, body(game.ship.x, game.ship.y));
    game.update(0);
    expect([game.weapon, game.power]).toEqual([upgradeIn(capsule), 1]);
    game.plasma.push(shot(game.ship, PLASMA));
    game.update(0);
    expect([game.weapon, game.power, game.lives.left]).toEqual(['pulse', 0, 3]);
  });

  it.each<[Weapon, number, number[]]>([
    ['pulse', 0, [13, 14]],
    ['pulse', 40, [14, 14]],
    ['beam', 0, [11.5, 11.5]],
    ['fan', 18, [13, 14]],
    ['seeker', 40, [13, 14]],
  ])('a %s fired %i pixels below two barges leaves them with %j', (weapon, below, health) => {
    const game = unshielded(1);
    const barges = [150, 200].map((x) => foe('barge', { x, y: MIDDLE_Y - below }, { reload: 999 }));
    game.route.raiders = [...barges];
    game.bolts = salvo(weapon, 1, game.ship);
    playFor(game, 90);
    expect(barges.map((barge) => barge.health)).toEqual(health);
  });

  it('a nova clears the sky, once for each press', () => {
    const game = unshielded(1);
    game.plasma.push(shot({ x: 200, y: MIDDLE_Y }, PLASMA));
    game.route.raiders.push(foe('rock', { x: 200, y: MIDDLE_Y }));
    playFor(game, 5, B);
    expect([game.plasma, game.route.raiders, game.novas]).toEqual([[], [], 1]);
  });
});

describe('a flagship', () => {
  it('is shielded until its pods are gone, and then opens the next sector', () => {
    const { game, boss } = facingBoss(1);
    shoot(game, boss.core);
    expect(boss.health).toBe(boss.fullHealth);
    for (const part of [...boss.pods, boss.core]) shoot(game, part);
    expect([game.level, game.bosses, game.novas]).toEqual([2, 1, 3]);
  });

  it.each([true, false])('ends the run in the last sector, as a win only if it is beaten: %s', (isBeaten) => {
    const { game, boss } = facingBoss(SECTORS);
    if (isBeaten) for (const part of [...boss.pods, boss.core]) shoot(game, part);
    else boss.core.age = PATIENCE_TICKS;
    playFor(game, 250);
    expect([game.over, game.won, game.lives.left]).toEqual([true, isBeaten, 4]);
  });
});

describe('on every seed', () => {
  it('rock leaves the lane open, and no shot is too fast for the tip of a peak', () => {
    for (const seed of SEEDS) {
      const canyon = new Canyon();
      const rng = new Rng(seed);
      for (let tick = 0; tick < 900; tick++) canyon.scroll(1, rng);
      for (const [post, height] of canyon.floor.entries()) {
        const x = post * POST_GAP - canyon.shift;
        const crossing = (y: number) => ({
          fromX: x - rng.float(5, 60),
          x: x + rng.float(5, 60),
          y,
          ...PLASMA,
        });
        expect(canyon.blocks(crossing(BOTTOM - height + 0.1))).toBe(true);
        expect([-LANE, LANE].some((side) => canyon.blocks(crossing(MIDDLE_Y + side)))).toBe(false);
      }
    }
  });

  it('no shot is too fast for a dart or for the ship', () => {
    for (const seed of SEEDS) {
      const game = unshielded(seed);
      const vx = new Rng(seed).float(20, 80);
      game.route.raiders.push(foe('dart', { x: 150, y: MIDDLE_Y }));
      game.update(0);
      const { y } = game.route.raiders[0];
      game.bolts = salvo('pulse', 0, { x: 150 - vx / 2, y }).map((bolt) => ({ ...bolt, vx }));
      game.plasma.push(shot({ x: game.ship.x + vx / 2, y: MIDDLE_Y }, { ...PLASMA, vx: -vx }));
      game.update(0);
      expect([game.kills, game.lives.left]).toEqual([1, 3]);
    }
  });

  it('the first four seconds are safe, and an idle player loses', () => {
    for (const seed of SEEDS) {
      const game = unshielded(seed);
      playFor(game, 240);
      expect(game.lives.left).toBe(4);
      if (seed > 2) continue;
      while (!game.over && game.tick < 18_000) game.update(0);
      expect([game.over, game.won]).toEqual([true, false]);
    }
  });

  it('a scrape costs one life, and leaves the ship above the rock', () => {
    for (const seed of SEEDS) {
      const game = unshielded(seed);
      playFor(game, 120, DOWN);
      expect([game.lives.left, game.ship.y <= game.route.canyon.floorAt(game.ship.x)]).toEqual([3, true]);
    }
  });
});

import { shot } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { cloneState } from '../../../engine/state.ts';
import { A, LEFT } from '../../../index.ts';
import { playWorld } from '../../../testing/kinds/world/play-world.ts';
import { advance, drawn, startWorld } from '../../fixtures/worlds.ts';
import { BOMB, CAPSULE } from '../shared/craft.ts';
import { SHIP_Y } from '../shared/field.ts';
import { WRECKS } from './art.ts';
import Squadron from './index.ts';
import { MARGIN } from './ship.ts';
import { MEND_TICKS, SECOND, SPARE_TICKS } from './watch.ts';

function toPlay(game: Squadron, masks: (number | 'away')[] = []) {
  while (!game.rounds.playing) advance(game, 1, masks);
}

/** The first wave in play, with a fleet that neither moves nor drops bombs. */
function quiet(seats: number, opts = {}) {
  const game = startWorld(Squadron, seats, opts);
  toPlay(game);
  game.assault.advance = () => [];
  return game;
}

function bomb(game: Squadron, seat: number, masks: (number | 'away')[] = []) {
  game.bombs.push(shot(game.ships[seat], BOMB));
  return advance(game, 1, masks);
}

function nextWave(game: Squadron, masks: (number | 'away')[] = []) {
  game.assault.fleet.invaders = [];
  advance(game, 1, masks);
  toPlay(game, masks);
}

describe('a ship', () => {
  it('stops at the side', () => {
    const game = quiet(1);
    advance(game, 3 * SECOND, [LEFT]);
    expect(game.ships[0].x).toBe(MARGIN);
  });

  it('shoots through the shields, and scores for its own seat', () => {
    const game = quiet(4);
    const { length } = game.shields.blocks;
    advance(game, 2 * SECOND, [0, A]);
    expect(game.scores.map(Math.sign)).toEqual([0, 1, 0, 0]);
    expect(game.shields.blocks).toHaveLength(length);
  });

  it('shares a capsule with a friend in the same place', () => {
    const game = quiet(3);
    game.ships[1].x = game.ships[0].x;
    game.capsules.push({ ...shot(game.ships[0], CAPSULE), kind: 'rapid' });
    advance(game, 1);
    expect(game.ships.map(({ power }) => power?.kind)).toEqual(['rapid', 'rapid', undefined]);
  });
});

describe('a wreck', () => {
  it('is neither seen nor heard until the server has confirmed it', () => {
    const game = quiet(2);
    const confirmed = cloneState(game);
    expect(bomb(game, 0)).toEqual(['hurt', '!explode']);
    expect(drawn(game, confirmed)).not.toContain(WRECKS.cloth);
    expect(drawn(game, game)).toContain(WRECKS.cloth);
  });

  it('is revived for nothing by a friend beside it, and is then safe for a moment', () => {
    const game = quiet(2);
    bomb(game, 0);
    game.ships[1].x = game.ships[0].x + 10;
    advance(game, MEND_TICKS - 1);
    expect(game.ships[0].isFlying).toBe(false);
    advance(game, 1);
    bomb(game, 0);
    expect([game.ships[0].isFlying, game.ships[1].revivals, game.spares]).toEqual([true, 1, 3]);
  });

  it.each([
    [2, SPARE_TICKS[0]],
    [1, SPARE_TICKS[1]],
  ])('in a crew of %i takes a spare ship after %i ticks', (seats, ticks) => {
    const game = quiet(seats);
    bomb(game, 0);
    advance(game, ticks - 2);
    expect(game.spares).toBe(3);
    advance(game, 1);
    expect([game.ships[0].isFlying, game.spares]).toEqual([true, 2]);
  });

  it('flies again once the wave is cleared', () => {
    const game = quiet(2, { spares: 0 });
    bomb(game, 0);
    nextWave(game);
    expect([game.level, game.ships[0].isFlying]).toEqual([2, true]);
  });
});

describe('a player who is away', () => {
  it('cannot be hit, and does not keep a lost match going', () => {
    const game = quiet(2, { spares: 0 });
    bomb(game, 0, ['away']);
    expect(game.ships[0].down).toBe(0);
    bomb(game, 1, ['away']);
    expect(game.loss).toBe('wiped');
  });

  it('is left out when the next fleet is sized', () => {
    const [short, pair, alone] = [quiet(2), quiet(2), quiet(1)];
    nextWave(short, ['away']);
    for (const game of [pair, alone]) nextWave(game);
    const sizeOf = ({ assault }: Squadron) => assault.foes.length;
    expect(sizeOf(short)).toBe(sizeOf(alone));
    expect(sizeOf(short)).toBeLessThan(sizeOf(pair));
  });
});

describe('the match', () => {
  it('is lost when the fleet lands, whatever ships are spare', () => {
    const game = quiet(2);
    game.assault.fleet.invaders[0].y = SHIP_Y - 10;
    expect(advance(game, 3 * SECOND)).toContain('!die');
    expect([game.over, game.won, game.loss]).toEqual([true, false, 'landed']);
  });

  it('is won by bringing down the mothership, with a banner only once that is confirmed', () => {
    const game = quiet(1, { waves: 1 });
    nextWave(game);
    const { mothership } = game.assault;
    const confirmed = cloneState(game);
    mothership.hull = 1;
    game.shots.push({ ...shot(mothership, BOMB), id: '', seat: 0, lance: false });
    expect(advance(game, 1)).toContain('!bonus');
    expect(drawn(game, confirmed)).not.toContain('VICTORY!');
    expect(drawn(game, game)).toContain('VICTORY!');
    advance(game, 3 * SECOND);
    expect([game.over, game.won]).toEqual([true, true]);
  });

  const SEEDS = [1, 2, 3, 4, 5];
  const winsOf = (seats: number, level: number, opts = {}) =>
    SEEDS.filter((seed) => playWorld(Squadron, { seats, level, seed, opts }).won).length;

  it.each([1, 4])('is usually won by %i of the best bots, and lost by as many of the worst', (seats) => {
    expect(winsOf(seats, 5)).toBeGreaterThanOrEqual(4);
    expect(winsOf(seats, 1)).toBeLessThanOrEqual(1);
  });

  it('is won more often on easy than on hard', () => {
    expect(winsOf(2, 2, { difficulty: 'easy' })).toBeGreaterThan(winsOf(2, 2, { difficulty: 'hard' }));
  });
});

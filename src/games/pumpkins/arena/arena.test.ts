import { findPath } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { cloneState } from '../../../engine/state.ts';
import { A, DOWN, LEFT, RIGHT, Rng } from '../../../index.ts';
import { advance, drawn, startWorld } from '../../fixtures/worlds.ts';
import { blastOf, CHAIN_DELAY, FLAME_TICKS, FLOOR, FUSE_TICKS, HAY, STONE } from '../shared/fire.ts';
import { GHOSTS, STAR } from './art.ts';
import { DAZE_TICKS, GHOST_WAIT, SECOND } from './coven.ts';
import Arena from './index.ts';
import { layYard, turnsOf } from './yard.ts';

/** A round in play, 11 cells wide, with no hay, and a witch on each of these cells. */
function bare(cells: number[], opts = {}, teams?: number[]) {
  const game = startWorld(Arena, cells.length, opts, teams);
  clear(game, cells);
  return game;
}

function clear(game: Arena, cells: number[]) {
  while (!game.rounds.playing) advance(game, 1);
  for (const [cell, kind] of game.map.cells.entries()) if (kind === HAY) game.map.cells[cell] = FLOOR;
  game.prizes = [];
  for (const witch of game.witches) witch.placeAt(cells[witch.seat]);
}

/** Sets a cell alight, as a seat's pumpkin would. */
function ignite(game: Arena, cell: number, seat: number) {
  game.flames.push({ cell, seat, ticks: FLAME_TICKS });
}

describe('a yard', () => {
  it.each([2, 4, 5, 8])('is the same from every side, and gives each of %i a place to hide', (players) => {
    for (let seed = 0; seed < 20; seed++) {
      const { map, prizes, starts } = layYard(players, 0.5, new Rng(seed));
      const contents = (cell: number) => map.cells[cell] + prizes.find((prize) => prize.cell === cell)?.kind;
      for (const cell of map.cells.keys()) expect(new Set(turnsOf(map, cell).map(contents)).size).toBe(1);
      expect(new Set(starts).size).toBe(players);
      for (const start of starts) {
        const isShelter = (cell: number) => !blastOf(map, start, 2).includes(cell);
        expect(
          findPath(map, start, isShelter, (cell) => map.cells[cell] === FLOOR)?.length,
        ).toBeLessThanOrEqual(3);
      }
    }
  });

  it('hides no prizes if the host wants none', () => {
    expect(startWorld(Arena, 2).prizes).not.toEqual([]);
    expect(startWorld(Arena, 2, { prizes: 'none' }).prizes).toEqual([]);
  });
});

describe('a witch', () => {
  it('takes a corner that she has just passed', () => {
    const game = bare([2, 120]);
    advance(game, 2, [RIGHT]);
    advance(game, 12, [DOWN]);
    expect(game.witches[0].nearest).toBe(13);
  });

  it('walks off her pumpkin, and then stands still against it', () => {
    const game = bare([0, 120]);
    advance(game, 6, [A | RIGHT]);
    advance(game, 10, [LEFT]);
    expect(game.witches[0]).toMatchObject({ cell: 1, progress: 0, vx: 0 });
  });

  it('plants one at a time, until a prize gives her another', () => {
    const game = bare([0, 120]);
    const plantAndStep = () => [advance(game, 1, [A | RIGHT]), advance(game, 8, [RIGHT])];
    game.prizes = [{ kind: 'pumpkin', cell: 2 }];
    for (let step = 0; step < 4; step++) plantAndStep();
    expect(game.pumpkins.map(({ cell }) => cell)).toEqual([0, 2]);
  });

  it('is spared one flame by a charm', () => {
    const game = bare([0, 120]);
    game.witches[0].take('charm');
    ignite(game, 0, 1);
    advance(game, 2 * SECOND);
    expect(game.witches[0].state).toBe('up');
    ignite(game, 0, 1);
    advance(game, 1);
    expect(game.witches[0].state).toBe('dazed');
  });
});

it('sets off one pumpkin with another, and burns hay', () => {
  const game = bare([0, 2]);
  game.map.cells[4] = HAY;
  advance(game, 30, [A]);
  advance(game, FUSE_TICKS - 30 + CHAIN_DELAY, [0, A]);
  expect(game.pumpkins).toEqual([]);
  advance(game, FLAME_TICKS);
  expect([game.map.cells[4], game.totals[1].hay]).toEqual([FLOOR, 1]);
});

describe('a hit', () => {
  it('dazes at once, and knocks out later with a sound that waits for the server', () => {
    const game = bare([0, 120, 10]);
    ignite(game, 0, 1);
    expect(advance(game, DAZE_TICKS, [0])).toEqual(['hurt']);
    expect(game.witches[0].state).toBe('dazed');
    expect(advance(game, 1)).toEqual(['!knockout']);
    expect(game.totals.map(({ knockouts }) => knockouts)).toEqual([0, 1, 0]);
  });

  it('shows no ghost, banner or point until it is confirmed', () => {
    const game = bare([0, 120]);
    ignite(game, 0, 1);
    advance(game, DAZE_TICKS);
    const confirmed = cloneState(game);
    advance(game, 1);
    const [guessed, sure] = [drawn(game, confirmed), drawn(game, game)];
    expect(guessed).toContain(STAR);
    for (const news of [GHOSTS[0].cloth, 'wins the round']) {
      expect([guessed.includes(news), sure.includes(news)]).toEqual([false, true]);
    }
    expect([guessed, sure].map((shown) => shown.filter((item) => item === '0').length)).toEqual([2, 1]);
  });

  it.each([
    [[0, 0, 1], 'up'],
    [[0, 1, 1], 'out'],
  ])('with teams %j, and the second seat hurrying over, leaves the first %s', (teams, state) => {
    const game = bare([0, 3, 120], {}, teams);
    ignite(game, 0, 2);
    advance(game, DAZE_TICKS + 1, [0, LEFT]);
    expect(game.witches[0].state).toBe(state);
  });

  it.each([true, false])(
    'leaves a ghost that plants a pumpkin which blocks nobody (ghosts: %s)',
    (ghosts) => {
      const game = bare([0, 120, 10], { ghosts });
      ignite(game, 0, 1);
      advance(game, DAZE_TICKS + 1 + GHOST_WAIT);
      advance(game, 1, [A]);
      expect(game.pumpkins).toHaveLength(ghosts ? 1 : 0);
      expect(game.isWalkable(0)).toBe(true);
    },
  );
});

describe('a round', () => {
  it.each([
    [0, [0, 0]],
    [1, [0, 1]],
  ])('in which the second seat is hit %i ticks after the first scores %j', (gap, scores) => {
    const game = bare([0, 120]);
    ignite(game, 0, 1);
    advance(game, gap);
    ignite(game, 120, 0);
    expect(advance(game, DAZE_TICKS + 2)).toContain('!levelUp');
    expect(game.scores).toEqual(scores);
  });

  it('is closed in by the wall, which no charm stops', () => {
    const game = bare([0, 59], { wall: 15 });
    game.witches[0].take('charm');
    advance(game, 15 * SECOND - 1);
    expect(game.map.cells[0]).toBe(FLOOR);
    advance(game, DAZE_TICKS + 1);
    expect([game.map.cells[0], game.scores]).toEqual([STONE, [0, 1]]);
  });

  it.each([
    [3, 'benched'],
    [2, 'up'],
  ])('of %i leaves a player who is away %s', (seats, state) => {
    const game = startWorld(Arena, seats);
    advance(game, 4 * SECOND, ['away']);
    expect([game.witches[0].state, game.rounds.playing]).toEqual([state, true]);
  });
});

describe('a match', () => {
  function knockOut(game: Arena, seat: number, by: number) {
    clear(game, [0, 120]);
    ignite(game, game.witches[seat].cell, by);
    advance(game, DAZE_TICKS + 3 * SECOND);
  }

  it('ends once the leader cannot be caught', () => {
    const game = startWorld(Arena, 2, { rounds: 3 });
    knockOut(game, 0, 1);
    expect(game.over).toBe(false);
    knockOut(game, 0, 1);
    expect([game.over, game.places()]).toEqual([true, [2, 1]]);
  });

  it('is settled by knock-outs when the rounds are shared', () => {
    const game = startWorld(Arena, 2, { rounds: 2 });
    knockOut(game, 0, 1);
    knockOut(game, 1, 1);
    expect([game.scores, game.places(), game.rounds.winners]).toEqual([[1, 1], [2, 1], [1]]);
  });
});

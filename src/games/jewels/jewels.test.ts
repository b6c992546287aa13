import { describe, expect, it } from 'vitest';
import { A, B, LEFT, RIGHT, UP, verifyRun } from '../../index.ts';
import { Match } from '../../kinds/arcade/match/match.ts';
import { randomPlayer } from '../../testing/kinds/realtime/random-player.ts';
import Jewels from './index.ts';
import { doomedCells, EMPTY, emptyWell, PRISM, STONE, WELL } from './well.ts';

/** A well from its bottom rows, with a digit for each kind. */
function wellOf(...rows: string[]) {
  const kinds = [...rows.join('')].map((kind) => Number(kind) || EMPTY);
  return [...emptyWell().slice(kinds.length), ...kinds];
}

function start(triple: number[], ...rows: string[]) {
  const game = new Jewels(1);
  game.well.splice(0, game.well.length, ...wellOf(...rows));
  game.triple.kinds = triple;
  return game;
}

function dropAndWait(game: Jewels) {
  game.update(UP);
  do game.update(0);
  while (game.doomed.length > 0);
  return game;
}

const count = (game: Jewels, wanted: number) => game.well.filter((kind) => kind === wanted).length;
/** The 1 completes a row, and the 2 then falls into another. */
const twoLinks = () => start([3, 2, 1], '11.22.');

describe('the well', () => {
  it.each([
    ['across', ['.111..'], 3],
    ['down', ['1.....', '1.....', '1.....', '1.....'], 4],
    ['both diagonals, sharing a gem', ['1.1...', '213...', '141...'], 5],
    ['nothing round the edge', ['....11', '123423'], 0],
    ['no line of stones', ['777...'], 0],
    ['only the stones that touch a line', ['7..7..', '11177.'], 5],
  ])('clears %s', (_, rows, cells) => {
    expect(doomedCells(wellOf(...rows))).toHaveLength(cells);
  });

  it('loses every gem of the kind that a prism lands on, without attacking', () => {
    const game = dropAndWait(start([PRISM, PRISM, PRISM], '1.1..1', '213123'));
    expect([count(game, 1), count(game, PRISM), game.gems, game.outbox]).toEqual([0, 0, 5, []]);
  });

  it('never has a gap under a gem, and ends, under random input and stones', () => {
    for (let seed = 0; seed < 10; seed++) {
      const game = new Jewels(seed);
      const player = randomPlayer(Jewels, seed);
      while (!game.over) {
        if (game.ticks % 90 === 0) game.receive({ from: 1, type: 'garbage', data: 1 + seed });
        game.update(player() as number);
      }
      expect(Object.keys(game.well)).toHaveLength(WELL.width * WELL.height);
      expect(game.well.some((kind, cell) => kind !== EMPTY && game.well[cell + WELL.width] === EMPTY)).toBe(
        false,
      );
    }
  });
});

describe('a triple', () => {
  it('cycles both ways, and stops at the wall', () => {
    const game = start([1, 2, 3]);
    game.update(A);
    expect(game.triple.kinds).toEqual([3, 1, 2]);
    game.update(B);
    expect(game.triple.kinds).toEqual([1, 2, 3]);
    for (let tick = 0; tick < 30; tick++) game.update(LEFT);
    expect(game.triple.column).toBe(0);
  });

  it('answers during a chain, and a drop loses nothing of the chain', () => {
    const game = twoLinks();
    for (const mask of [UP, RIGHT]) game.update(mask);
    expect([game.doomed.length, game.triple.column]).toEqual([3, 3]);
    game.update(UP);
    expect([game.gems, game.dealt]).toEqual([6, 4]);
  });

  it('tops out an idle player', () => {
    expect(verifyRun(Jewels, new Array(60 * 120).fill(0)).over).toBe(true);
  });
});

describe('a battle', () => {
  it('multiplies each link of a chain, and sends stones for it', () => {
    const game = dropAndWait(twoLinks());
    expect(game.score).toBe(12 + 30 + 60);
    expect(game.outbox).toEqual([1, 3].map((data) => ({ to: 'next', type: 'garbage', data })));
  });

  it('cancels waiting stones first, and drops the rest after a triple that clears nothing', () => {
    const game = twoLinks();
    for (const data of [18, -1, 0.5, 'many']) game.receive({ from: 1, type: 'garbage', data });
    dropAndWait(game);
    expect([game.pending, count(game, STONE), game.outbox]).toEqual([14, 0, []]);
    game.triple.kinds = [4, 5, 6];
    dropAndWait(game);
    expect([game.pending, count(game, STONE)]).toEqual([2, 12]);
  });

  it.each([1, 2, 3])('is won by the better bot, whose stones reach the other (seed %i)', (seed) => {
    const seats = [2, 5].map((bot, member) => ({ member, name: `Bot ${bot}`, bot, opts: {} }));
    const setup = {
      round: 1,
      game: 'jewels',
      bundle: '',
      seed,
      mapText: '',
      opts: {},
      maxTicks: 7000,
      seats,
    };
    const match = new Match(Jewels, setup).begin(0);
    for (let now = 0; !match.finished; now += 100) {
      match.advance(now);
      while (match.think());
    }
    expect(match.faults).toEqual([]);
    expect(match.seats.map(({ ending }) => ending)).toEqual(['over', 'survived']);
    // The match is too short for the roof to give way, so any stone came by letter.
    expect(count(match.seats[0].runner.game as Jewels, STONE)).toBeGreaterThan(0);
  });
});

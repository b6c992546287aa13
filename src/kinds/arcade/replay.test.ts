import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { A, DOWN, LEFT, UP } from '../../engine/buttons.ts';
import { rulesProblem } from '../../engine/replay-file.ts';
import { Rng } from '../../engine/rng.ts';
import { duel } from './fixtures/duel.ts';
import { recordReplay } from './fixtures/recording.ts';
import { Playback } from './playback.ts';
import { verifyReplay } from './replay.ts';

const Duel = duel('score', { health: 150 });

/** Three seats that hit one another. The second gives up early. */
function battle() {
  const hands = (game, seat) => {
    const rng = new Rng(seat);
    return () => ({
      mask: seat === 1 && game.ticks === 700 ? DOWN : rng.pick([A, UP, LEFT, ...Array(30).fill(0)]),
      target: 'rival',
    });
  };
  return recordReplay(Duel, { seats: 3, ticks: 1500, hands });
}

const withSeat = (replay, change) => ({ ...replay, seats: [{ ...replay.seats[0], ...change }] });
const solo = (masks, result, more = {}) =>
  withSeat({ seed: 0, mapText: '', opts: {}, seats: [{ name: '' }] }, { masks, result, ...more });
const hashesOf = ({ seats }) => seats.map(({ runner }) => runner.hash());

function played(Game, replay) {
  const playback = new Playback(Game, replay);
  playback.seek(Infinity);
  return playback;
}

describe('verifying a replay', () => {
  const result = { score: 3, over: true, ticks: 4 };
  const masks = [
    [LEFT, 3],
    [DOWN, 1],
  ];

  it.each([
    ['its own result', solo(masks, result), true],
    ['input after the end', solo([...masks, [LEFT, 50]], result), true],
    ['another score', solo(masks, { ...result, score: 4 }), false],
    ['fewer ticks', solo(masks, { ...result, ticks: 3 }), false],
    ['a win', solo(masks, { ...result, won: true }), false],
    [
      'an end that never came',
      solo(
        [
          [LEFT, 3],
          [0, 1],
        ],
        result,
      ),
      false,
    ],
    [
      'rules that throw',
      solo(
        [
          [LEFT, 3],
          [A, 1],
        ],
        { score: 3, over: false, ticks: 3 },
      ),
      false,
    ],
    [
      'rules that threw in the match too',
      solo(
        [
          [LEFT, 3],
          [A, 1],
        ],
        { score: 3, over: false, ticks: 3 },
        { ending: 'error' },
      ),
      true,
    ],
  ])('with %s', (_, replay, ok) => {
    const Game = duel('score', { throwOn: A });
    expect(verifyReplay(Game, replay).ok).toBe(ok);
    expect(played(Game, replay).faithful).toBe(ok);
  });

  it('names an option that the game refuses', () => {
    const [seat] = verifyReplay(Duel, solo(masks, result, { opts: { speed: 9 } })).seats;
    expect(seat).toMatchObject({ ok: false, error: expect.stringContaining('"speed"') });
  });

  it('lets only the same game and version stand in', () => {
    const replay = { game: 'duel', version: 1 };
    expect(rulesProblem(replay, { id: 'duel' })).toBeUndefined();
    expect(rulesProblem(replay, { id: 'duel', version: 2 })).toMatch(/version 1 of the game "duel".* is 2/);
    expect(rulesProblem(replay, { id: 'other' })).toMatch(/"duel", which is not here/);
  });
});

describe('a playback', () => {
  const { replay, hashes } = battle();

  it('ends as the match did, and tells only of seats that move', () => {
    const playback = new Playback(Duel, replay);
    const moves = [0, 0, 0];
    while (!playback.finished) playback.step((seat) => moves[seat]++);
    expect(replay.seats.every(({ mail }) => mail.length > 20)).toBe(true);
    expect(moves).toEqual([1500, 701, 1500]);
    expect(hashesOf(playback)).toEqual(hashes);
    expect(playback.faithful).toBe(true);
  });

  it('shows the same states and buttons at a tick, however it got there', () => {
    const straight = new Playback(Duel, replay);
    const look = (playback) => JSON.stringify([hashesOf(playback), playback.seats.map(({ frame }) => frame)]);
    const expected = [look(straight)];
    while (!straight.finished) {
      straight.step();
      expected.push(look(straight));
    }
    const tick = fc.oneof(fc.integer({ min: 0, max: 1500 }), fc.constantFrom(0, 299, 300, 301, 701, 1500));
    const property = fc.property(fc.array(fc.tuple(tick, fc.boolean()), { maxLength: 8 }), (seeks) => {
      const first = new Playback(Duel, replay);
      const sibling = new Playback(Duel, replay, first);
      for (const [goal, bySibling] of seeks) {
        const playback = bySibling ? sibling : first;
        while (!playback.seek(goal, () => false));
        expect(look(playback)).toBe(expected[goal]);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 60 });
  });

  it('seeks from a checkpoint, once a sibling has been that way', () => {
    let updates = 0;
    class Counted extends Duel {
      update(mask) {
        updates++;
        super.update(mask);
      }
    }
    const playback = new Playback(
      Counted,
      solo([[LEFT, 36_000]], { score: 36_000, over: false, ticks: 36_000 }),
    );
    new Playback(Counted, playback.replay, playback).seek(Infinity);
    for (const goal of [35_999, 17, 20_000, 19_999]) {
      updates = 0;
      playback.seek(goal);
      expect(playback.seats[0].runner.game.score).toBe(goal);
      expect(updates).toBeLessThan(300);
    }
  });

  it('gives a long seek up when time is out, and takes it up again', () => {
    const playback = new Playback(Duel, replay);
    expect(playback.seek(1500, () => false)).toBe(false);
    expect(playback.tick).toBeLessThan(100);
    expect(playback.seek(1500)).toBe(true);
  });
});

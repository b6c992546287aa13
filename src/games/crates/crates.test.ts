import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { B, DOWN, LEFT, RIGHT, UP, verifyRun } from '../../index.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { randomPlayer } from '../../testing/kinds/realtime/random-player.ts';
import { RESTART } from './buttons.ts';
import { inputsFor } from './fixtures/inputs.ts';
import { generateLevel, LEVELS_IN_A_RUN } from './generate.ts';
import Crates from './index.ts';
import { directionOf, isPush, Puzzle } from './puzzle.ts';

const YARD = '#######\n#     #\n#@$ $.#\n#   . #\n#######';
const SOLUTION = 'urrrDullldRRR';

function play(mapText: string, masks: number[], opts = {}) {
  const game = new Crates(0, mapText, opts);
  for (const mask of masks) game.update(mask);
  return game;
}

const positionOf = ({ puzzle }: Crates) => [puzzle.player, ...puzzle.crates];

describe('a level that is given', () => {
  it('moves one cell on the tick of each new press', () => {
    expect(play(YARD, [UP]).shareText()).toBe('u');
    expect(play(YARD, [UP, RIGHT, 0, RIGHT, RIGHT | DOWN]).shareText()).toBe('urrd');
    expect(play(YARD, [UP, ...new Array(60).fill(RIGHT)]).shareText()).toBe('ur');
  });

  it.each([
    ['a wall', '#@#\n#$#\n#.#'],
    ['a crate against a wall', '#@$#\n#. #'],
    ['two crates in a row', '#@$$..#'],
    ['the edge of an open level', '#.$@'],
  ])('is stopped by %s', (_, mapText) => {
    const game = play(mapText, [RIGHT]);
    expect(game.events).toEqual(['deny']);
    expect(positionOf(game)).toEqual(positionOf(play(mapText, [])));
  });

  it('ends over and won when it is solved, and shares the solution as LURD', () => {
    const game = play(YARD, inputsFor(SOLUTION));
    expect(game).toMatchObject({ over: true, won: true });
    expect(game.shareText()).toBe(SOLUTION);
    expect(game.stats().map((stat) => stat.value)).toEqual([1, SOLUTION.length, 4]);
  });

  it('has no clock', () => {
    expect(verifyRun(Crates, new Array(20_000).fill(0), { mapText: YARD }).over).toBe(false);
  });

  it('undoes any moves back to the start', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'lurd'), maxLength: 30, size: 'max' }), (moves) => {
        const undos = [...moves].flatMap(() => [B, 0]);
        const level = '########\n#      #\n# $@$  #\n#  $   #\n#    ###\n#.#. .#\n#######';
        const game = play(level, [...inputsFor(moves), ...undos]);
        expect(positionOf(game)).toEqual([19, 18, 20, 27]);
      }),
      { seed: 1 },
    );
  });

  it('restarts, and an undo brings the moves back', () => {
    const restarted = [...inputsFor('Ru'), RESTART];
    expect(positionOf(play(YARD, restarted))).toEqual(positionOf(play(YARD, [])));
    expect(play(YARD, restarted).shareText()).toBe('');
    expect(play(YARD, [...restarted, B]).shareText()).toBe('Ru');
  });

  it('scores a crate once, however often it is placed', () => {
    const level = '#@$.#\n# $.#';
    expect(play(level, [RIGHT]).score).toBeGreaterThan(0);
    expect(play(level, [RIGHT, B, RIGHT, RESTART, RIGHT]).score).toBe(play(level, [RIGHT]).score);
  });

  it('walks on while a key is held, if the player asks, but never into a push', () => {
    expect(play('#.$   @#', new Array(60).fill(LEFT), { repeat: true }).shareText()).toBe('lll');
  });

  it('is refused by line when it cannot be played', () => {
    expect(() => new Crates(0, '\n#####\n# $.#\n#####')).toThrow(/line 2: .* has no player/);
  });

  it('is solved by the bot', () => {
    expect(playBot(Crates, { mapText: YARD }, { level: 5 }).won).toBe(true);
  });
});

describe('a run from the seed', () => {
  it('has levels that their solutions solve, and that take more pushes as it goes on', () => {
    const seeds = Array.from({ length: 12 }, (_, seed) => seed);
    let pushesBefore = 0;
    for (let level = 1; level <= LEVELS_IN_A_RUN; level++) {
      let pushes = 0;
      for (const seed of seeds) {
        const { layout, solution } = generateLevel(seed, level);
        const puzzle = new Puzzle(layout);
        expect(puzzle.placed).toBeLessThan(puzzle.crates.length);
        for (const move of solution) expect(puzzle.move(directionOf(move))).toBe(move);
        expect(puzzle.placed).toBe(puzzle.crates.length);
        pushes += [...solution].filter(isPush).length;
      }
      expect(pushes).toBeGreaterThan(pushesBefore);
      pushesBefore = pushes;
    }
  });

  it('is lost after five minutes', () => {
    expect(verifyRun(Crates, new Array(20_000).fill(0))).toEqual({
      score: 0,
      over: true,
      won: false,
      ticks: 9000,
    });
  });

  it('is won by the bot of level 5, which clearly beats level 1, which beats random input', () => {
    for (const seed of [1, 2, 3]) {
      const [weak, strong] = [1, 5].map((level) => playBot(Crates, { seed }, { level }));
      const random = verifyRun(Crates, Array.from({ length: 10_000 }, randomPlayer(Crates, seed)), { seed });
      expect(strong.won).toBe(true);
      expect(strong.score).toBeGreaterThan(1.2 * weak.score);
      expect(weak.score).toBeGreaterThan(3 * random.score);
    }
  });
});

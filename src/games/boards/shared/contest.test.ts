import { describe, expect, it } from 'vitest';
import { type ArcadeGameClass, Rng, verifyRun } from '../../../index.ts';
import { Match } from '../../../kinds/arcade/match/match.ts';
import Draughts from '../draughts/index.ts';
import Fours from '../fours/index.ts';
import { RULES as FOURS } from '../fours/rules.ts';
import Reversi from '../reversi/index.ts';
import { randomGame, setUp, tapCells } from './fixtures/play.ts';
import { Ladder } from './ladder.ts';

/** A seat with no bot never sends anything, so the match plays it late, with empty input. */
function startMatch(Game: ArcadeGameClass, bots: (number | undefined)[]) {
  const seats = bots.map((bot, member) => ({ member, name: `Seat ${member}`, bot, opts: {} }));
  const setup = { round: 1, game: Game.id, bundle: '', seed: 0, mapText: '', opts: {}, maxTicks: 900, seats };
  return new Match(Game, setup).begin(0);
}

function playOut(match: Match) {
  for (let now = 0; !match.finished; now += 100) {
    match.advance(now);
    while (match.think());
  }
  expect(match.faults).toEqual([]);
  return match.seats.map(({ place }) => place);
}

/** The first random game of fours that ends so for the side that would move next. */
function foursEndingIn(outcome: number, turn: number) {
  for (let seed = 0; ; seed++) {
    const game = randomGame(FOURS, new Rng(seed));
    const end = game.positions[game.moves.length];
    if (FOURS.outcome(end) === outcome && end.turn === turn) return game;
  }
}

describe('the ladder', () => {
  /** Plays the last move of a game, and waits out the result. */
  function finish(game: Fours, { moves, positions }: ReturnType<typeof foursEndingIn>) {
    setUp(game, positions[moves.length - 1]);
    game.side = game.position.turn;
    tapCells(game, ...moves[moves.length - 1]);
    while (game.result && !game.over) game.update(0);
  }

  it.each([
    [
      [undefined, 3],
      [2, 1],
    ],
    [
      [undefined, 3, undefined],
      [2, 1, 2],
    ],
  ])('is raced by the seats of a room, with no letters: %j', (bots, places) => {
    const match = startMatch(Fours, bots);
    expect(playOut(match)).toEqual(places);
    expect(match.mail.bySeat().flat()).toEqual([]);
  });

  it('rises with each win, swaps who starts, and is won at the top', () => {
    const game = new Fours(1);
    const win = foursEndingIn(-1, -1);
    finish(game, win);
    expect([game.level, game.side, game.over]).toEqual([2, -1, false]);
    for (let rung = 2; rung <= 5; rung++) finish(game, win);
    expect([game.level, game.over, game.won, game.stats()[0].value]).toEqual([5, true, true, 5]);
  });

  it('takes a life for a loss and stays on its rung', () => {
    const ladder = new Ladder(1, 2);
    expect([ladder.record(-1), ladder.rung, ladder.record(0), ladder.rung]).toEqual([true, 0, true, 1]);
    expect([ladder.record(-1), ladder.wins]).toEqual([false, 0]);
  });

  it.each<ArcadeGameClass>([Reversi, Fours, Draughts])('ends for an idle player (game %#)', (Game) => {
    expect(verifyRun(Game, new Array(250 * 30).fill(0))).toMatchObject({ over: true, score: 0 });
  });
});

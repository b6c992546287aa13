import { describe, expect, it } from 'vitest';
import { type ArcadeGame, type ArcadeGameClass, Rng, verifyRun } from '../../../index.ts';
import { Match } from '../../../kinds/arcade/match/match.ts';
import { COUNTDOWN_MS } from '../../../kinds/realtime/match-clock.ts';
import Draughts from '../../draughts/index.ts';
import Fours from '../../fours/index.ts';
import { RULES as FOURS } from '../../fours/rules.ts';
import Reversi from '../../reversi/index.ts';
import { tappingBot } from '../cursor.ts';
import type { Contest } from './contest.ts';
import { randomGame, setUp, tapCells } from './fixtures/play.ts';
import { Ladder } from './ladder.ts';
import { SILENCE_TICKS } from './pen-pal.ts';
import type { Position } from './rules.ts';

/** A seat with no bot never sends anything, so the match plays it late, with empty input. */
function startMatch(Game: ArcadeGameClass, bots: (number | undefined)[], seed = 0, maxTicks = 18_000) {
  const seats = bots.map((bot, member) => ({ member, name: `Seat ${member}`, bot, opts: {} }));
  const setup = { round: 1, game: Game.id, bundle: '', seed, mapText: '', opts: {}, maxTicks, seats };
  return new Match(Game, setup).begin(0);
}

function playOut(match: Match, onBeat?: (now: number) => void) {
  for (let now = 0; !match.finished; now += 100) {
    match.advance(now);
    while (match.think());
    onBeat?.(now);
  }
  expect(match.faults).toEqual([]);
  const games = match.seats.map(({ runner }) => runner.game as Contest<Position>);
  return { games, places: match.seats.map(({ place }) => place), results: games.map(({ result }) => result) };
}

/** The first random game of fours that ends so for the side that would move next. */
function foursEndingIn(outcome: number, turn: number) {
  for (let seed = 0; ; seed++) {
    const game = randomGame(FOURS, new Rng(seed));
    const end = game.positions[game.moves.length];
    if (FOURS.outcome(end) === outcome && end.turn === turn) return game;
  }
}

describe('a room of two', () => {
  it.each<[string, ArcadeGameClass, number]>([
    ['reversi', Reversi, 0],
    ['fours', Fours, 1],
    ['draughts', Draughts, 1],
  ])('plays one game of %s on both seats, which the better bot wins', (_, Game, seed) => {
    const { games, places, results } = playOut(startMatch(Game, [1, 4], seed));
    expect(games[0].position).toEqual(games[1].position);
    expect(games[seed].side).toBe(1);
    expect(results).toMatchObject([
      { outcome: -1, cause: 'board' },
      { outcome: 1, cause: 'board' },
    ]);
    expect(places).toEqual([2, 1]);
  });

  it('shares first place after a draw, and charges no clock for the time that letters take', () => {
    const { moves } = foursEndingIn(0, 1);
    const bot = (arcadeGame: ArcadeGame) => {
      const game = arcadeGame as Fours;
      return tappingBot(() => {
        if (!game.isPlayersTurn) return undefined;
        const [cell] = moves[game.position.cells.filter(Boolean).length];
        return { layout: game.terms().layout, cell: game.squareOf(cell), pause: 1 };
      });
    };
    // It drops on the press, so that the clock is charged nothing for a finger to lift.
    class Prompt extends Fours {
      override terms() {
        return { ...super.terms(), choosesOnRelease: false };
      }
    }
    const Scripted = Object.assign(Prompt, { bot });
    const { games, places, results } = playOut(startMatch(Scripted, [1, 1]));
    expect([places, results]).toMatchObject([
      [1, 1],
      [{ outcome: 0 }, { outcome: 0 }],
    ]);
    for (const { clock } of games) expect(120 * 30 - clock).toBeLessThanOrEqual(moves.length);
  });

  it('is lost by a seat whose clock runs out, which is not taken for gone while it lags', () => {
    const { places, results } = playOut(startMatch(Fours, [undefined, 1], 1));
    expect(results).toMatchObject([
      { outcome: -1, cause: 'clock' },
      { outcome: 1, cause: 'clock' },
    ]);
    expect(places).toEqual([2, 1]);
  });

  it.each([0, 1])('is soon won by whoever stays when seat %i forfeits', (leaver) => {
    const match = startMatch(Fours, [undefined, undefined]);
    const { places, results } = playOut(match, (now) => now === COUNTDOWN_MS + 5000 && match.forfeit(leaver));
    expect(results[1 - leaver]).toMatchObject({ outcome: 1, cause: 'absence' });
    expect(results[1 - leaver]?.at).toBeLessThan(5 * 30 + SILENCE_TICKS + 30);
    expect([places[leaver], places[1 - leaver]]).toEqual([2, 1]);
  });

  it("is a draw when the room's time runs out first", () => {
    expect(playOut(startMatch(Reversi, [1, 3], 0, 600)).places).toEqual([1, 1]);
  });

  it('takes no move that is illegal, malformed or out of turn', () => {
    const game = new Fours(1, '', { seat: 0, seats: 2 });
    for (const data of [[9, 0], [9, 38, 31], [9, '38'], [9], 38, null])
      game.receive({ from: 1, type: 'move', data });
    expect(game.last).toBeNull();
    for (const cell of [38, 31]) game.receive({ from: 1, type: 'move', data: [9, cell] });
    expect(game.last?.move).toEqual([38]);
  });
});

describe('the ladder', () => {
  /** Plays the last move of a game, and waits out the result. */
  function finish(game: Fours, { moves, positions }: ReturnType<typeof foursEndingIn>) {
    setUp(game, positions[moves.length - 1]);
    game.side = game.position.turn;
    tapCells(game, ...moves[moves.length - 1]);
    while (game.result && !game.over) game.update(0);
  }

  it('is raced by three seats, with no letters', () => {
    const match = startMatch(Fours, [undefined, 3, undefined], 0, 900);
    expect(playOut(match).places).toEqual([2, 1, 2]);
    expect(match.mail().flat()).toEqual([]);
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

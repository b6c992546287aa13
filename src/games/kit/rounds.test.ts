import { describe, expect, it } from 'vitest';
import { type RoundGame, Rounds } from './rounds.ts';

function start() {
  const begun: string[] = [];
  const rounds = new Rounds(100);
  const game: RoundGame = {
    score: 0,
    over: false,
    level: 1,
    events: [],
    effects: [],
    beginLevel: () => begun.push(`level ${game.level}`),
    beginLife: () => begun.push('life'),
  };
  const waitForPlay = () => {
    let playing = false;
    while (!playing && !game.over) playing = rounds.advance(game);
  };
  waitForPlay();
  return { game, rounds, begun, waitForPlay };
}

describe('rounds', () => {
  it('go on to a new level after a clear, try again after a loss, and end with the last life', () => {
    const { game, rounds, begun, waitForPlay } = start();
    rounds.clear(game, 0);
    waitForPlay();
    for (let life = 0; life < 3; life++) {
      expect(game.over).toBe(false);
      rounds.lose(game, { x: 0, y: 0 }, 'red');
      waitForPlay();
    }
    expect(game.over).toBe(true);
    expect(begun).toEqual(['level 2', 'life', 'life', 'life']);
  });

  it('give a life each time that the score doubles, up to five', () => {
    const { game, rounds } = start();
    const lives = [99, 100, 199, 200, 400].map((score) => {
      game.score = score;
      rounds.advance(game);
      return rounds.lives;
    });
    expect(lives).toEqual([3, 4, 4, 5, 5]);
  });
});

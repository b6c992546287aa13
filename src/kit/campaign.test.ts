import { describe, expect, it } from 'vitest';
import { playFor } from '../testing/kinds/arcade/play-for.ts';
import { CARRY_ON, Campaign, START_OVER } from './campaign.ts';
import { HUD_WORDS } from './hud.ts';

const [CRASH, FINISH] = [1, 2];

class Trial extends Campaign {
  begun: string[] = [];

  beginLevel() {
    this.begun.push(`level ${this.level}`);
  }

  beginLife() {
    this.begun.push('life');
  }

  protected play(mask: number) {
    if (mask === CRASH || this.clock === 0) this.hurt({ x: 0, y: 0 });
    if (mask === FINISH) this.clearLevel(100);
  }

  /** Sits out any pauses, and then plays one tick. */
  next(mask: number) {
    while (!this.playing && !this.over) this.update(0);
    this.update(mask);
  }
}

describe('a campaign', () => {
  it('goes on to a new level after a clear, tries again after a loss, and ends with the last life', () => {
    const game = new Trial(START_OVER);
    for (const mask of [FINISH, CRASH, CRASH, CRASH]) game.next(mask);
    expect(game.over).toBe(false);
    game.next(0);
    expect(game).toMatchObject({ over: true, begun: ['level 2', 'life', 'life', 'life'] });
  });

  it.each([
    [START_OVER, 'ready', 1],
    [CARRY_ON, 'play', 2],
  ])('resumes after a loss as its terms say (%#)', (terms, phase, livesLeft) => {
    const game = new Trial(terms);
    game.next(CRASH);
    playFor(game, game.rest);
    expect(game.phase).toBe(phase);
    game.next(CRASH);
    expect(game.lives.left).toBe(livesLeft);
  });

  it('gives a life each time that the score doubles, up to five', () => {
    const game = new Trial({ ...START_OVER, firstExtraLife: 100 });
    const lives = [99, 100, 199, 200, 400].map((score) => {
      game.score = score;
      game.update(0);
      return game.lives.left;
    });
    expect(lives).toEqual([3, 4, 4, 5, 5]);
  });

  it('gives a life every third level, and pays for those left after the last', () => {
    const game = new Trial({ ...CARRY_ON, lastLevel: 4 });
    for (const mask of [FINISH, FINISH, FINISH, FINISH, 0]) game.next(mask);
    expect(game).toMatchObject({ won: true, levelsCleared: 4, score: 4 * 100 + 4 * 2000 });
  });

  it('runs its clock only in play, and says when time ran out', () => {
    const game = Object.assign(new Trial(START_OVER), { clock: 2 });
    game.next(0);
    expect([game.phase, game.clock]).toEqual(['play', 1]);
    game.next(0);
    expect([game.phase, game.cause]).toEqual(['lost', HUD_WORDS.timeUp]);
  });
});

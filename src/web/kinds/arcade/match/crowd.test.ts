import { describe, expect, it } from 'vitest';
import type { Badge } from '../../../../client/draw/board-grid.ts';
import type { MatchBoards } from '../../../../kinds/arcade/match/boards.ts';
import { Crowd } from './crowd.ts';
import { FLASH_MS } from './status.ts';

const NUKE = { text: { en: 'Nuke', es: 'Bomba' }, color: 'red' };
const HITS = [0, 1].map((seat) => ({ seat, flash: NUKE }));

function matchOf(seats: number): MatchBoards {
  const Game = { help: [{ icon: 'nuke', name: { ...NUKE.text }, text: '' }] };
  const boards = Array.from({ length: seats }, (_, seat) => ({ game: { score: seat }, blend: 0 }));
  return { Game, seat: 0, boards } as unknown as MatchBoards;
}

function crowdOf(...sections: number[][]) {
  const crowd = new Crowd();
  const drawn: [seat: number, badge?: Badge][] = [];
  const removers = sections.map((seats) =>
    crowd.add({ seats, wall: { draw: (_, game, _now, _view, badge) => drawn.push([game.score, badge]) } }),
  );
  const frame = (now: number) => {
    crowd.draw(matchOf(100), now, 'es');
    return drawn.splice(0);
  };
  return { crowd, frame, removers };
}

describe('a crowd', () => {
  it('draws one section a frame, in turn, of those in view', () => {
    const { frame, removers } = crowdOf([1, 2], [3], [4]);
    const seats = () => frame(0).map(([seat]) => seat);
    expect([seats(), seats(), seats(), seats()]).toEqual([[1, 2], [3], [4], [1, 2]]);
    removers[1]();
    expect([seats(), seats()]).toEqual([[4], [1, 2]]);
  });

  it("shows a rival's flash by words and icon, and leaves the player's own to the page", () => {
    const { crowd, frame } = crowdOf([1]);
    expect(crowd.takeFlashes(matchOf(100), HITS, 0)).toEqual([HITS[0]]);
    expect(frame(FLASH_MS - 1)).toEqual([[1, { words: 'Bomba', color: 'red', icon: 'nuke' }]]);
    expect(frame(FLASH_MS)).toEqual([[1, undefined]]);
  });

  it('leaves every flash of a small match to the page', () => {
    expect(new Crowd().takeFlashes(matchOf(13), HITS, 0)).toEqual(HITS);
  });
});

import { describe, expect, it } from 'vitest';
import { DOWN, UP } from '../../index.ts';
import Hopper from './index.ts';
import { type Kind, type Mover, START_ROW, WIDTH } from './lanes.ts';
import { BURROWS } from './rabbit.ts';

function play(game: Hopper, ticks: number, first = 0) {
  for (let tick = 0; tick < ticks; tick++) game.update(tick === 0 ? first : 0);
}

/** A game past its opening pause, with an empty road and a river of still, endless logs. */
function start(row = START_ROW) {
  const game = new Hopper(1);
  while (!game.playing) game.update(0);
  game.lanes = game.lanes.map((lane, index) => {
    const movers = index >= 1 && index <= 5 ? [{ offset: 0 }] : [];
    return { kind: lane.kind, speed: 0, length: 999, movers };
  });
  Object.assign(game, { time: 0, carrot: { x: 7, row: 6 } });
  game.rabbit.row = row;
  return game;
}

/** Gives a row one mover, whose left end is at `left`. */
function lay(
  game: Hopper,
  row: number,
  kind: Kind,
  speed: number,
  left: number,
  length: number,
  more?: Partial<Mover>,
) {
  game.lanes[row] = { kind, speed, length, movers: [{ offset: left + 70, ...more }] };
}

describe('a rabbit', () => {
  it('keeps a press made in mid-hop, and scores each row once', () => {
    const game = start();
    play(game, 2, UP);
    play(game, 6, UP);
    expect(game.rabbit.row).toBe(10);
    play(game, 5, DOWN);
    play(game, 5, UP);
    expect(game.score).toBe(20);
  });

  it('is struck by traffic, and rewarded for just getting away', () => {
    const [slow, quick] = [start(), start()];
    for (const game of [slow, quick]) {
      lay(game, 11, 'car', 1, WIDTH / 2 - 30, 14);
      play(game, 5, UP);
    }
    play(slow, 15);
    play(quick, 15, UP);
    expect(slow.fate).toBe('struck');
    expect(quick.score).toBe(20 + 30);
  });

  it('drowns beside a log, rides on one, and is swept off the edge', () => {
    const [wet, dry] = [start(6), start(6)];
    lay(wet, 5, 'log', 1, 0, 42);
    lay(dry, 5, 'log', 1, 70, 42);
    for (const game of [wet, dry]) play(game, 14, UP);
    expect(wet.fate).toBe('drowned');
    expect(dry.rabbit.x).toBe(WIDTH / 2 + 10);
    play(dry, 90);
    expect(dry.fate).toBe('swept');
  });

  it('goes down with a lily pad', () => {
    const game = start(5);
    lay(game, 5, 'lily', 0, 70, 42, { dive: 0 });
    play(game, 119);
    expect(game.fate).toBe('alive');
    play(game, 1);
    expect(game.fate).toBe('drowned');
  });

  it('is turned back unhurt by the hedge, a full burrow and the badger', () => {
    const game = start(1);
    game.filled[0] = true;
    game.badger = 1;
    for (const x of [BURROWS[0], BURROWS[1], BURROWS[2] + 17]) {
      game.rabbit.x = x;
      play(game, 6, UP);
      expect(game.rabbit.row).toBe(1);
    }
    expect(game.lives.left).toBe(3);
  });

  it('earns double for coming home with the carrot', () => {
    const [plain, fed] = [start(1), start(1)];
    fed.carrot = undefined;
    for (const game of [plain, fed]) play(game, 4, UP);
    expect([plain.score, fed.score]).toEqual([350, 700]);
    expect(fed.filled).toEqual([false, false, true, false, false]);
  });
});

describe('the lanes', () => {
  it('never harm a rabbit at the start, though the clock does', () => {
    for (let seed = 0; seed < 5; seed++) {
      const game = new Hopper(seed);
      play(game, 45 + 899);
      expect(game.lives.left).toBe(3);
      play(game, 2100);
      expect(game.over).toBe(true);
    }
  });

  it.each([1, 3, 6, 13])('of level %i let all five rabbits home', (level) => {
    for (let seed = 0; seed < 4; seed++) {
      const game = new Hopper(seed);
      game.level = level;
      game.beginLevel();
      game.beginLife();
      const bot = Hopper.bot(game, 5);
      while (!game.over && game.level === level) game.update(bot());
      expect(game.level).toBe(level + 1);
    }
  });
});

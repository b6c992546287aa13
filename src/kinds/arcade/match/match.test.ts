import { describe, expect, it } from 'vitest';
import { SELF } from '../../../engine/input.ts';
import { A, B, DOWN, LEFT, RIGHT, UP } from '../../../index.ts';
import { COUNTDOWN_MS } from '../../realtime/match-clock.ts';
import { duel } from '../fixtures/duel.ts';
import { Match } from './match.ts';

/** A match whose tick 0 is due at time 0, with players who send exactly what a test says. */
function rig(Game = duel(), seats = 3, maxTicks = 3600) {
  const setup = {
    seed: 1,
    mapText: '',
    opts: {},
    maxTicks,
    seats: Array(seats).fill({ opts: {} }),
  };
  const match = new Match(Game, setup).begin(-COUNTDOWN_MS);
  const table = {
    match,
    now: -COUNTDOWN_MS,
    updates: [],
    game: (seat) => match.seats[seat].runner.game,
    places: () => match.seats.map(({ place }) => place),
    mail: (seat) => match.mail.bySeat()[seat],
    beatUntil(time) {
      while (table.now < time) {
        table.now += 100;
        match.advance(table.now);
        while (match.think());
        table.updates.push(...match.takeUpdates());
      }
    },
    /** Sends `[mask, ticks, target]` spans from the seat's next tick. */
    send(seat, ...spans) {
      const { epoch, accepted: from } = match.seats[seat];
      const inputs = spans.map(([mask, ticks, target = SELF]) => ({ mask, ticks, target }));
      match.receive(seat, { epoch, from, inputs }, table.now);
    },
    /** Lets the seats press nothing, in step with the clock, until a time. */
    idle(time, ...idlers) {
      while (table.now < time) {
        for (const seat of idlers) {
          const ticks = Math.floor(((table.now + 100) * 60) / 1000) + 1 - match.seats[seat].accepted;
          if (ticks > 0) table.send(seat, [0, ticks]);
        }
        table.beatUntil(table.now + 100);
      }
    },
  };
  table.beatUntil(0);
  return table;
}

describe('the clock', () => {
  it('never plays past now, and keeps early input until it is due', () => {
    const table = rig();
    table.send(0, [LEFT, 30]);
    table.beatUntil(100);
    expect(table.match.seats[0].tick).toBe(7);
    table.beatUntil(600);
    expect(table.game(0).score).toBe(30);
  });

  it.each([
    ['too-early', { inputs: [{ mask: LEFT, ticks: 1e9, target: SELF }] }],
    ['bad-message', { from: 5 }],
    ['bad-message', { inputs: [{ mask: UP, ticks: 1, target: 3 }] }],
  ])('refuses a batch as %s, and takes the next', (code, fault) => {
    const table = rig();
    const batch = { epoch: 0, from: 0, inputs: [{ mask: LEFT, ticks: 1, target: SELF }], ...fault };
    expect(() => table.match.receive(0, batch, 0)).toThrow(expect.objectContaining({ code }));
    table.send(0, [LEFT, 2]);
    table.beatUntil(100);
    expect(table.game(0).score).toBe(2);
  });

  it('ignores a batch from an older epoch', () => {
    const table = rig();
    table.match.reclaim(0, 0);
    const inputs = [{ mask: LEFT, ticks: 3, target: SELF }];
    table.match.receive(0, { epoch: 0, from: 1, inputs }, 0);
    table.beatUntil(200);
    expect(table.game(0).score).toBe(0);
  });

  it('plays for a seat that is 2 s behind, right up to now', () => {
    const table = rig();
    table.idle(1900, 1, 2);
    expect(table.match.seats[0]).toMatchObject({ tick: 0, epoch: 0 });
    table.idle(2000, 1, 2);
    expect(table.match.seats.map(({ tick, epoch }) => [tick, epoch])).toEqual([
      [121, 1],
      [121, 0],
      [121, 0],
    ]);
  });

  it('moves the clock, and forces nobody, when the server itself stalls', () => {
    const table = rig();
    table.idle(1000, 0, 1, 2);
    table.now = 6000;
    table.match.advance(table.now);
    // The pages played on through the stall, by the old clock.
    table.send(0, [LEFT, 300]);
    expect(table.match.takeUpdates()).toEqual([{ kind: 'clock', start: 4900, from: 0 }]);
    expect(table.match.forcedStalls).toBe(0);
  });
});

describe('letters', () => {
  it('are stamped 400 ms ahead, and read before that tick', () => {
    const table = rig();
    table.send(0, [A, 1]);
    table.idle(1000, 0, 1, 2);
    expect(table.mail(1)).toMatchObject([{ tick: 7 + 24, letter: { from: 0, type: 'hit', data: 1 } }]);
    expect(table.game(1).read).toEqual([[31, 0, 1]]);
  });

  it('go round the living rivals in turn', () => {
    const table = rig(duel(), 4);
    table.send(2, [DOWN, 1]);
    table.send(1, [A, 4]);
    table.idle(1000, 0, 1, 3);
    const got = (seat) => table.game(seat).read.map(([, , tick]) => tick);
    expect([got(0), got(1), got(2), got(3)]).toEqual([[2, 4], [], [], [1, 3]]);
  });

  it('reach oneself on the next tick with no mail, all rivals at once, and no finished seat', () => {
    const table = rig();
    table.send(2, [DOWN, 1]);
    table.send(0, [UP, 1], [UP, 1, 2], [RIGHT, 1]);
    table.idle(1000, 0, 1);
    expect(table.game(0).read).toEqual([[1, 0, null]]);
    expect([0, 1, 2].map((seat) => table.mail(seat).length)).toEqual([0, 1, 0]);
  });
});

describe('a swap', () => {
  const boards = (table) => table.match.seats.map(({ runner }) => runner.game.board);

  it('freezes both seats at one tick for 0.4 to 0.8 s, and letters due meanwhile follow it', () => {
    const table = rig();
    table.send(0, [B, 1, 1]);
    table.send(2, [0, 10], [UP, 1, 1]);
    table.idle(2000, 0, 1, 2);
    const [freeze, letter, thaw] = table.mail(1);
    expect(table.mail(0).map(({ tick }) => tick)).toEqual([freeze.tick, thaw.tick]);
    expect(letter.tick).toBeGreaterThan(freeze.tick);
    expect(letter.tick).toBeLessThan(thaw.tick);
    expect(thaw.tick - freeze.tick).toBeGreaterThanOrEqual(24);
    expect(thaw.tick - freeze.tick).toBeLessThanOrEqual(48);
    expect(table.game(1).read).toEqual([[freeze.tick, 2, null]]);
    expect(boards(table)).toEqual([1, 0, 2]);
  });

  it('thaws one seat unchanged when the other ended first', () => {
    const table = rig();
    table.send(0, [B, 1, 1]);
    table.send(1, [0, 20], [DOWN, 1]);
    table.idle(2000, 0, 2);
    expect(boards(table)).toEqual([0, 1, 2]);
    expect(table.match.seats[0].runner.frozenWith).toBeNull();
  });

  it('waits its turn for a seat that is in one, and is wasted on oneself', () => {
    const table = rig();
    table.send(0, [B, 1, 1]);
    table.send(1, [B, 1]);
    table.send(2, [B, 1, 1]);
    table.idle(3000, 0, 1, 2);
    expect(boards(table)).toEqual([1, 2, 0]);
    expect(table.game(1).read).toEqual([]);
  });
});

describe('places', () => {
  it('go by ticks, not by which packet came first', () => {
    const table = rig();
    table.beatUntil(1000);
    table.send(0, [0, 50], [DOWN, 1]);
    table.idle(1200, 2);
    expect(table.places()).toEqual([undefined, undefined, undefined]);
    table.send(1, [0, 10], [DOWN, 1]);
    table.idle(1300, 2);
    expect(table.places()).toEqual([2, 3, 1]);
    expect(table.match.seats[2].ending).toBe('survived');
  });

  it('go to the higher score on equal ticks, and are then shared', () => {
    const table = rig();
    table.send(0, [0, 5], [DOWN, 1]);
    table.send(1, [LEFT, 5], [DOWN, 1]);
    table.send(2, [0, 5], [DOWN, 1]);
    table.beatUntil(200);
    expect(table.places()).toEqual([2, 1, 2]);
  });

  it('put finishers first by tick, then the rest by score', () => {
    const table = rig(duel('finish', { winAt: 5 }), 4, 60);
    table.send(0, [LEFT, 2]);
    table.send(1, [0, 3], [LEFT, 5]);
    table.send(2, [LEFT, 5]);
    table.send(3, [LEFT, 4], [DOWN, 1]);
    table.idle(300, 0);
    expect(table.places()).toEqual([undefined, 2, 1, undefined]);
    table.idle(1000, 0);
    expect(table.places()).toEqual([4, 2, 1, 3]);
    expect(table.match.seats[0]).toMatchObject({ ending: 'time', tick: 60 });
  });

  it('wait for every seat when the score decides', () => {
    const table = rig(duel('score'), 2);
    table.send(0, [LEFT, 3], [DOWN, 1]);
    table.idle(500, 1);
    expect(table.match.finished).toBe(false);
    table.send(1, [LEFT, 4], [DOWN, 1]);
    table.beatUntil(700);
    expect(table.places()).toEqual([2, 1]);
  });

  it('put someone who left below someone who stayed, on equal scores', () => {
    const table = rig(duel('score'), 2, 30);
    table.match.forfeit(0);
    table.idle(600, 1);
    expect(table.places()).toEqual([2, 1]);
  });

  it('let someone alone play until their game ends', () => {
    const table = rig(duel(), 1);
    table.idle(1000, 0);
    expect(table.match.finished).toBe(false);
    table.send(0, [DOWN, 1]);
    table.beatUntil(1100);
    expect(table.places()).toEqual([1]);
  });

  it.each(['survive', 'score', 'finish'])(
    'put a seat whose rules throw last, and the rest play on: %s',
    (goal) => {
      const table = rig(duel(goal, { throwOn: 64 }), 3, 120);
      table.send(0, [LEFT, 9], [64, 1]);
      table.send(1, [LEFT, 1]);
      table.idle(2000, 1, 2);
      expect(table.places()).toEqual([3, 1, 2]);
      expect(table.match.faults).toMatchObject([{ seat: 0, error: { message: 'a broken rule' } }]);
    },
  );
});

describe('bots', () => {
  function botsOnly() {
    const Game = Object.assign(class extends duel() {}, { bot: () => () => ({ mask: UP, target: 'rival' }) });
    const seats = Array(2).fill({ opts: {}, bot: 1 });
    return new Match(Game, { seed: 1, mapText: '', opts: {}, maxTicks: 3600, seats }).begin(-COUNTDOWN_MS);
  }

  it('never have their ticks told without their letters, even between beats', () => {
    const match = botsOnly();
    for (let now = -COUNTDOWN_MS; now <= 0; now += 100) match.advance(now);
    match.takeUpdates();
    while (match.think());
    const kinds = match.takeUpdates().map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(['inputs', 'letter']));
  });

  it('stall as players do when they are given no time', () => {
    const match = botsOnly();
    for (let now = -COUNTDOWN_MS; now <= 2000; now += 100) match.advance(now);
    expect([match.forcedStalls, match.seats[0].tick]).toEqual([2, 121]);
  });
});

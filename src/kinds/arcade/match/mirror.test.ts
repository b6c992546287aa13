import { describe, expect, it } from 'vitest';
import { DOWN, LEFT, UP } from '../../../index.ts';
import { ServerClock } from '../../../room/server-clock.ts';
import { Network } from '../../fixtures/network.ts';
import { duel } from '../fixtures/duel.ts';

function playing(Game = duel(), links = [{}, {}, {}]) {
  const network = new Network(Game);
  const pages = links.map((link, seat) => network.join(`P${seat}`, link));
  network.run(2000);
  network.start();
  network.run(4000);
  return { network, pages };
}

function pressOnce(page, input) {
  page.hands = () => {
    page.hands = () => 0;
    return input;
  };
}

const ownGame = ({ match }) => match.boards[match.seat].game;

describe("a page's mirror of the match", () => {
  it('shows a press on the next frame, whatever the round trip', () => {
    const { network, pages } = playing(duel(), [{ roundTrip: 600 }, {}]);
    pressOnce(pages[0], LEFT);
    network.step();
    expect(ownGame(pages[0]).score).toBe(1);
    expect(network.match.seats[0].score).toBe(0);
  });

  it("moves a rival's board evenly, though its input comes in lumps", () => {
    const { network, pages } = playing();
    const steps = [];
    for (let frame = 0; frame < 200; frame++) {
      const before = pages[0].match.boards[1].game.ticks;
      network.step();
      steps.push(pages[0].match.boards[1].game.ticks - before);
    }
    expect(Math.max(...steps)).toBeLessThanOrEqual(2);
    expect(steps.filter((ticks) => ticks === 0).length).toBeLessThan(10);
  });

  it.each([2, 3])(
    'sends less often while its player rests, with no jolt for the viewers: %i seats',
    (seats) => {
      const { network, pages } = playing(duel(), Array(seats).fill({}));
      const [viewer, rester] = pages;
      const shown = () => viewer.match.boards[1].game;
      const steps = Array.from({ length: 400 }, () => {
        const before = shown().ticks;
        network.step();
        return shown().ticks - before;
      });
      expect([Math.min(...steps), Math.max(...steps)]).toEqual([1, 2]);

      const batchesIn = (milliseconds) => {
        network.updates = [];
        network.run(milliseconds);
        return network.updates.filter(({ kind, seat }) => kind === 'inputs' && seat === 1).length;
      };
      expect(batchesIn(6000)).toBe(10);
      for (let wait = 0; wait < 600; wait += 100) {
        const { score } = shown();
        pressOnce(rester, LEFT);
        network.run(300 + rester.roundTrip + 20);
        expect(shown().score).toBe(score + 1);
        network.run(9000 + wait);
      }
      rester.hands = () => LEFT;
      network.run(5000);
      expect(batchesIn(6000)).toBe(seats === 2 ? 60 : 30);
      expect(network.match.forcedStalls).toBe(0);
    },
  );

  it('replays in silence when a letter comes after its tick', () => {
    const { network, pages } = playing();
    pages[1].stalledUntil = network.now + 1200;
    pressOnce(pages[0], { mask: UP, target: 1 });
    network.run(3000);
    expect(ownGame(pages[1]).read).toEqual(network.match.seats[1].runner.game.read);
    expect(ownGame(pages[1]).read).toHaveLength(1);
    expect(pages[1].happenings.flatMap(({ events }) => events)).toEqual([]);
    expect(network.match.forcedStalls).toBe(0);
  });

  it('sounds and flashes a letter that comes in time, for the right board on every page', () => {
    const { network, pages } = playing();
    pressOnce(pages[0], { mask: UP, target: 1 });
    network.run(1500);
    expect(pages.map(({ happenings }) => happenings.flatMap(({ events }) => events))).toEqual([
      [],
      ['hit'],
      [],
    ]);
    for (const { happenings } of pages) {
      expect(happenings.flatMap(({ flashes }) => flashes)).toEqual([
        { seat: 1, flash: { text: 'HIT', color: 'red' } },
      ]);
    }
  });

  it('lets the others play on while a tab is hidden, and catches up after', () => {
    const { network, pages } = playing();
    pages[0].hiddenUntil = network.now + 90_000;
    network.run(91_000);
    const ticks = pages.map((page) => ownGame(page).ticks);
    expect(Math.max(...ticks) - Math.min(...ticks)).toBeLessThan(3);
    expect(network.match.seats.map(({ ending }) => ending)).toEqual([undefined, undefined, undefined]);
    pressOnce(pages[0], LEFT);
    network.run(500);
    expect(network.match.seats[0].score).toBe(1);
  });

  it.each([1000, 30_000])('keeps the seat through a drop of %i ms', (milliseconds) => {
    const { network, pages } = playing();
    pages[0].drop();
    network.run(milliseconds);
    pages[0].connect();
    network.run(300);
    pressOnce(pages[0], LEFT);
    network.run(500);
    expect(network.match.seats[0]).toMatchObject({ ending: undefined, score: 1 });
  });

  it('forfeits a seat that is gone for a minute', () => {
    const { network, pages } = playing();
    pages[0].drop();
    network.run(59_000);
    expect(network.match.seats[0].ending).toBeUndefined();
    network.run(2000);
    expect(pages[1].match.boards[0]).toMatchObject({ ending: 'forfeit', place: 3 });
  });

  it('cycles through the living targets, and returns to oneself when the target goes out', () => {
    const { network, pages } = playing();
    const { match } = pages[1];
    const cycle = () => Array.from({ length: 3 }, () => match.selectNext() ?? match.target);
    expect(cycle()).toEqual([0, 2, 1]);
    match.select(2);
    pressOnce(pages[2], DOWN);
    network.run(500);
    expect(match.target).toBe(1);
    expect(cycle()).toEqual([0, 1, 0]);
  });

  it('mends a board that was corrupted once, and reports nothing', () => {
    const { network, pages } = playing();
    ownGame(pages[0]).health = 999;
    network.run(12_000);
    expect(ownGame(pages[0]).health).toBe(12);
    expect(pages[0].divergences).toEqual([{ seat: 0, tick: 300, again: false }]);
    expect(network.reports).toEqual([]);
  });

  it('rebuilds once, and then reports, when its rules are not those of the server', () => {
    const { network, pages } = playing(duel(), [{ Game: duel('survive', { health: 5 }) }, {}]);
    network.run(30_000);
    expect(pages[0].divergences.map(({ again }) => again)).toEqual([false, true]);
    expect(network.reports).toMatchObject([{ kind: 'diverged', details: { game: 'duel' } }]);
    expect(pages[0].match.diverged).toBe(true);
  });

  it('outlives rules that throw, which are logged with their replay', () => {
    const { network, pages } = playing(duel('survive', { throwOn: 64 }));
    pressOnce(pages[0], 64);
    network.run(1000);
    for (const { match } of pages) expect(match.boards[0]).toMatchObject({ ending: 'error', place: 3 });
    expect(network.reports).toMatchObject([
      { kind: 'rules-threw', details: { seat: 0, replay: expect.any(Object) } },
    ]);
  });
});

describe("the estimate of the server's clock", () => {
  it('trusts the quickest ping', () => {
    const clock = new ServerClock();
    clock.pong(0, 5010, 20);
    clock.pong(100, 5480, 500);
    expect(clock.toServer(1000)).toBe(6000);
  });

  it('never runs far ahead on a ping that was slow one way', () => {
    const clock = new ServerClock();
    clock.pong(0, 8000, 3010);
    expect(clock.toServer(3010)).toBe(8250);
  });

  it('starts afresh after the device has slept', () => {
    const clock = new ServerClock();
    clock.pong(0, 5010, 20);
    clock.pong(100, 35_150, 200);
    expect(clock.toServer(1000)).toBe(36_000);
  });
});

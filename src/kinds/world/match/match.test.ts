import { describe, expect, it, vi } from 'vitest';
import { makeReplayFile } from '../../../engine/replay-file.ts';
import { hashState } from '../../../engine/state.ts';
import { A, B, RIGHT } from '../../../index.ts';
import { BEAT_MS, QUICK_BEAT_MS, RELAY_MS } from '../../../room/kind.ts';
import { decodeServerMessage } from '../../../room/wire.ts';
import { lobbyOf } from '../../fixtures/lobby.ts';
import { Network } from '../../fixtures/network.ts';
import { parseAnyReplay } from '../../replay-file.ts';
import { chase } from '../fixtures/chase.ts';
import { worldVerdicts } from '../replay.ts';
import { WorldRunner } from '../runner.ts';
import { encodeChanges } from './messages.ts';

/** A match under way, with a page at each round trip. Its clock moves a tick at a time. */
function underWay(roundTrips, Game = chase({ seconds: 600 })) {
  const network = new Network(Game);
  const pages = roundTrips.map((roundTrip, seat) => network.join(`Player ${seat}`, { roundTrip }));
  network.run(3000);
  network.start();
  network.run(5000);
  return { network, pages };
}

/** How long until something holds. */
function waitFor(network, holds) {
  const began = network.now;
  while (!holds() && network.now - began < 5000) network.step();
  return network.now - began;
}

const xOf = (page, seat) => page.match.game.walkers[seat].x;
const standingsOf = (page) => page.mirror.state.room.results.standings;

describe('a press', () => {
  it.each([20, 150, 400])(
    'shows on the next frame at a round trip of %i ms, and to a rival within the two trips',
    (trip) => {
      const { network, pages } = underWay([trip, 60]);
      network.relayMs = RELAY_MS[0];
      network.run(BEAT_MS);
      pages[0].hands = () => RIGHT;
      network.step();
      expect(xOf(pages[0], 0)).toBeGreaterThan(0);
      // The trips, and the fake network's own steps at the server and at the page.
      expect(waitFor(network, () => xOf(pages[1], 0) > 0)).toBeLessThanOrEqual(
        trip / 2 + 30 + 2 * network.stepMs,
      );
    },
  );

  it.each([0, 1, 2, 3, 4, 5, 6, 7])(
    'waits at most a quick beat more on a busy process: %i steps in',
    (steps) => {
      const { network, pages } = underWay([20, 60]);
      network.run(steps * network.stepMs);
      pages[0].hands = () => RIGHT;
      network.step();
      expect(waitFor(network, () => xOf(pages[1], 0) > 0)).toBeLessThanOrEqual(
        10 + 30 + QUICK_BEAT_MS + 2 * network.stepMs,
      );
    },
  );

  it('shares a frame with the others of its quick beat on a busy process, which sends ten a second at rest', () => {
    const { network, pages } = underWay([20, 40, 60, 80]);
    const hear = vi.spyOn(pages[0], 'hear');
    const framesInASecond = () => {
      network.run(500);
      hear.mockClear();
      network.run(1000);
      return hear.mock.calls.filter(([bytes]) => decodeServerMessage(bytes).type === 'match').length;
    };
    expect(framesInASecond()).toBe(10);
    for (const page of pages) page.hands = (game) => (game.ticks % 2 ? RIGHT : 0);
    expect(framesInASecond()).toBe(30);
    network.relayMs = RELAY_MS[0];
    expect(framesInASecond()).toBeGreaterThan(100);
  });

  it('is never taken back on its own page while the link is steady', () => {
    const { network, pages } = underWay([400, 60]);
    pages[0].hands = (game) => (game.ticks % 7 < 3 ? RIGHT : 0);
    const { prediction } = pages[0].match;
    const { ahead } = prediction;
    network.run(3000);
    expect([xOf(pages[0], 0) > 50, prediction.ahead === ahead]).toEqual([true, true]);
  });
});

describe('a player at 400 ms, or with a hidden tab', () => {
  it('costs the others no time and no depth of rollback', () => {
    const depths = [20, 400, 'hidden'].map((other) => {
      const { network, pages } = underWay([40, other === 'hidden' ? 400 : other]);
      if (other === 'hidden') pages[1].hiddenUntil = Infinity;
      const seen = [];
      for (let step = 0; step < 200; step++) {
        network.step();
        const { shown, confirmed } = pages[0].match.prediction;
        seen.push([shown.tick, shown.tick - confirmed.tick]);
      }
      return seen;
    });
    expect(depths).toEqual([depths[0], depths[0], depths[0]]);
  });
});

describe('a correction', () => {
  it('glides from where a rival was shown, and leaves the state as it was', () => {
    const { network, pages } = underWay([300, 300]);
    pages[0].hands = () => RIGHT;
    const drawnX = () => {
      const xs = [];
      pages[1].match.render({ rect: (x) => xs.push(x) }, {});
      return xs[0];
    };
    waitFor(network, () => xOf(pages[1], 0) > 0);
    const hash = hashState(pages[1].match.game);
    expect([xOf(pages[1], 0) > 12, drawnX() < 3, hashState(pages[1].match.game)]).toEqual([true, true, hash]);
    network.run(500);
    expect(drawnX()).toBe(xOf(pages[1], 0));
  });
});

describe('the end', () => {
  it('is neither shown nor sounded before the server has sealed it', () => {
    const { network, pages } = underWay([400, 60], chase({ seconds: 4 }));
    const sounds = () => pages[0].happenings.flatMap(({ events }) => events);
    while (network.room.playing) {
      expect([pages[0].match.game.over, sounds()]).toEqual([false, []]);
      network.step();
    }
    network.run(500);
    expect([pages[0].match.game.over, sounds()]).toEqual([true, ['win']]);
  });

  it('comes at once when the last rival leaves, who is last however far ahead', () => {
    const { network, pages } = underWay([20, 20]);
    pages[0].hands = (game) => (game.ticks % 2 ? A : 0);
    network.run(500);
    pages[0].send({ type: 'leave' });
    network.run(200);
    expect(standingsOf(pages[1])).toMatchObject([
      { seat: 1, place: 1, score: 0 },
      { seat: 0, place: 2, ending: 'forfeit' },
    ]);
    const replay = parseAnyReplay(makeReplayFile(network.room.outbox.finished[0].replay));
    const passes = (file) => worldVerdicts(network.Game, file).every(({ check }) => check.ok);
    expect([passes(replay), passes({ ...replay, out: [] }), passes({ ...replay, inputs: '' })]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('is a win or a loss for all, in a game that is played together', () => {
    for (const mask of [A, 0]) {
      const { network, pages } = underWay([20, 20], chase({ seconds: 4, together: true }));
      pages[0].hands = () => mask;
      network.run(3000);
      expect(standingsOf(pages[1])).toMatchObject(Array(2).fill({ place: 1, won: mask === A }));
      expect(pages[1].mirror.state.room.members).toMatchObject(Array(2).fill({ wins: Number(mask === A) }));
    }
  });
});

describe('an absent seat', () => {
  it('presses nothing, is told to the game, and is kept for a minute', () => {
    const { network, pages } = underWay([20, 20, 20]);
    pages[0].hands = () => RIGHT;
    network.run(500);
    pages[0].drop();
    network.run(500);
    const x = xOf(pages[1], 0);
    network.run(58_000);
    expect([xOf(pages[1], 0), network.match.runner.game.walkers[0].absentTicks > 3400]).toEqual([x, true]);
    pages[0].reload();
    network.run(1000);
    expect(xOf(pages[1], 0)).toBeGreaterThan(x);
    pages[0].drop();
    network.run(61_000);
    expect(pages[1].match.status).toMatchObject({ out: [0], ended: false });
  });
});

describe('joining, and recovery after a kill', () => {
  it('play no more ticks in a long match than in a short one', () => {
    const { network, pages } = underWay([20, 20]);
    pages[0].hands = (game) => (game.ticks % 40 < 3 ? A : 0);
    network.run(125_000);
    const { step } = WorldRunner.prototype;
    let steps = 0;
    WorldRunner.prototype.step = function (inputs) {
      steps++;
      return step.call(this, inputs);
    };
    try {
      const { tick } = network.match.runner;
      const hash = network.match.runner.hash();
      network.crash();
      expect([network.match.runner.tick, network.match.runner.hash()]).toEqual([tick, hash]);
      network.join('Late', { watch: true });
      network.run(200);
      expect(steps).toBeLessThan(30 * 60);
    } finally {
      WorldRunner.prototype.step = step;
    }
    network.run(6000);
    network.room.playing.host.hurry();
    network.run(500);
    for (const page of network.pages)
      expect([hashState(page.match.game), page.divergences]).toEqual([network.match.runner.hash(), []]);
    expect(
      worldVerdicts(network.Game, network.room.outbox.finished[0].replay).map(({ check }) => check.ok),
    ).toEqual([true, true]);
  });

  it('mends a page that differs, and reports one that differs again', () => {
    const { network, pages } = underWay([20, 20]);
    for (const reports of [0, 1]) {
      pages[0].match.prediction.confirmed.game.grid[0]++;
      network.run(3000);
      expect([network.reports.length, pages[0].match.diverged]).toEqual([reports, reports > 0]);
    }
  });

  it('goes on from where it was after the server itself has stalled', () => {
    const { network, pages } = underWay([60, 60]);
    const { tick } = network.match.runner;
    network.serverStalledUntil = network.now + 4000;
    network.run(4500);
    expect(network.match.runner.tick - tick).toBeLessThan(45);
    pages[0].hands = () => RIGHT;
    expect(waitFor(network, () => xOf(pages[1], 0) > 0)).toBeLessThan(200);
  });
});

describe('a fault', () => {
  it('of the game ends its match, with a report and no winner', () => {
    const { network, pages } = underWay([200, 60], chase({ brittle: true }));
    pages[0].hands = () => B;
    network.run(1000);
    expect(standingsOf(pages[1])).toMatchObject([{ ending: 'error' }, { ending: 'error' }]);
    expect(network.reports).toMatchObject([
      { kind: 'rules-threw', details: { err: { message: 'a broken rule' } } },
    ]);
    expect(pages.map(({ divergences }) => divergences)).toEqual([[], []]);
  });

  it('of a page is refused, and the match goes on', () => {
    const { network, pages } = underWay([20, 20]);
    const input = (mask) => ({ mask, axes: [0, 0], present: true });
    const flood = Array.from({ length: 2000 }, (_, at) => ({ seat: 0, tick: 1e9, input: input(at % 2) }));
    for (const bytes of [
      Uint8Array.of(7),
      Uint8Array.of(0, 1),
      encodeChanges([{ seat: 1, tick: 0, input: input(A) }]),
      encodeChanges(flood),
    ]) {
      pages[0].send({ type: 'match', round: 1, bytes });
    }
    network.run(7000);
    expect(network.refusals.map(({ code }) => code)).toEqual([
      'bad-message',
      'bad-message',
      'bad-message',
      'too-early',
    ]);
    expect([network.match.runner.game.scores[1], pages[1].divergences, network.match.results]).toEqual([
      0,
      [],
      undefined,
    ]);
  });
});

describe('teams', () => {
  const teamsOf = ({ members }) => members.map(({ team }) => team);

  it('fill evenly, are changed by hand or shuffled, and need two sides', () => {
    const { network, pages, ask, view } = lobbyOf(chase(), 'Ann', 'Bo', 'Cy');
    ask(pages[0], { type: 'configure', settings: { teams: 2 } });
    network.join('Di');
    network.run(300);
    expect(teamsOf(view())).toEqual([0, 1, 0, 1]);
    expect(ask(pages[1], { type: 'team', member: 4, team: 0 })).toBe('not-host');
    expect(ask(pages[1], { type: 'team', member: 2, team: 2 })).toBe('not-now');
    ask(pages[1], { type: 'team', member: 2, team: 0 });
    ask(pages[0], { type: 'team', member: 4, team: 0 });
    expect(ask(pages[0], { type: 'start' })).toBe('one-team');
    ask(pages[0], { type: 'shuffleTeams' });
    expect(teamsOf(view()).sort()).toEqual([0, 0, 1, 1]);
    ask(pages[0], { type: 'configure', settings: { teams: 0 } });
    expect(teamsOf(view())).toEqual(Array(4).fill(undefined));
  });

  it('share a place, a colour and a win', () => {
    const { network, pages, ask, view } = lobbyOf(chase({ seconds: 2 }), 'Ann', 'Bo', 'Cy');
    ask(pages[0], { type: 'configure', settings: { teams: 2 } });
    pages[2].hands = () => A;
    network.start();
    network.run(6000);
    expect(network.match.runner.game.teams).toEqual([0, 1, 0]);
    expect(view().results.standings.map(({ name, place }) => `${place} ${name}`)).toEqual([
      '1 Ann',
      '1 Cy',
      '2 Bo',
    ]);
    expect(view().members.map(({ wins }) => wins)).toEqual([1, 0, 1]);
    const { colors, signs } = pages[0].match.cast;
    expect([new Set(colors).size, signs]).toEqual([2, ['▲', '★', '▲']]);
  });
});

describe('people at one screen', () => {
  it('have a seat each, up to four, and come and go with their page', () => {
    const { network, pages, ask, view } = lobbyOf(chase({ seconds: 600 }), 'Ann', 'Bo');
    const take = (station) => ask(pages[0], { type: 'takeStation', station });
    expect(['wasd', 'pad0', 'pad0', 'arrows', 'pointer'].map(take)).toEqual(Array(5).fill(undefined));
    expect([take('pad1'), take('elbow')]).toEqual(['room-full', 'bad-message']);
    expect(view().members.map(({ station }) => station)).toEqual([
      'wasd',
      undefined,
      'pad0',
      'arrows',
      'pointer',
    ]);
    expect(ask(pages[1], { type: 'leaveStation', member: 5 })).toBe('not-now');
    ask(pages[0], { type: 'leaveStation', member: 5 });
    pages[0].hands = (_, seat) => (seat === 3 ? A : 0);
    network.start();
    network.run(4000);
    const { game } = network.match.runner;
    expect([pages[0].match.cast.seats, game.scores]).toEqual([
      [0, 2, 3],
      [0, 0, 0, 1],
    ]);
    pages[0].drop();
    network.run(1000);
    expect(game.walkers.map(({ absentTicks }) => absentTicks > 0)).toEqual([true, false, true, true]);
    pages[0].reload();
    network.run(70_000);
    expect(view().members).toHaveLength(4);
    ask(pages[0], { type: 'leave' });
    expect([view().members.length, view().results.standings[0].name]).toEqual([1, 'Bo']);
  });
});

import { describe, expect, it } from 'vitest';
import { A, LEFT } from '../../../index.ts';
import { RELAY_MS } from '../../../room/kind.ts';
import { Network } from '../../fixtures/network.ts';
import { duel } from '../fixtures/duel.ts';

const [QUICK, USUAL, SLOW] = RELAY_MS;

function playing(relayMs, roundTrips) {
  const network = new Network(duel('survive', { health: 1e6 }));
  Object.assign(network, { relayMs, stepMs: 4 });
  const pages = roundTrips.map((roundTrip, seat) => network.join(`P${seat}`, { roundTrip }));
  for (const page of pages) page.hands = () => LEFT;
  network.run(2000);
  network.start();
  network.run(7000);
  return { network, pages };
}

/** How far behind the first page shows the second's board, less the network. */
function behindMs([{ match, roundTrip }]) {
  const [own, rival] = match.boards.map(({ game, blend }) => game.ticks + blend);
  return ((own - rival) * 1000) / 60 - roundTrip;
}

describe('the pace of a match', () => {
  it.each([
    [4, QUICK, 33],
    [4, USUAL, 100],
    [4, SLOW, 200],
    [2, SLOW, 100],
    [8, QUICK, 33],
  ])('with %i seats, offered %i ms, shows a rival %i ms and a margin behind', (seats, offered, relay) => {
    const { pages } = playing(offered, Array(seats).fill(40));
    expect(behindMs(pages)).toBeGreaterThan(relay);
    expect(behindMs(pages)).toBeLessThan(relay + 85);
  });

  it('changes with no jolt, whichever way and however soon', () => {
    const { network, pages } = playing(QUICK, [40, 40, 40]);
    const shown = () => pages[0].match.boards[1].game.ticks + pages[0].match.boards[1].blend;
    const speeds = [];
    const changes = [
      [SLOW, 8],
      [QUICK, 6],
      [USUAL, 1],
      [SLOW, 2],
      [USUAL, 5],
      [SLOW, 1],
      [QUICK, 6],
    ];
    for (const [offered, seconds] of changes) {
      network.relayMs = offered;
      for (let frame = 0; frame < seconds * 50; frame++) {
        const before = shown();
        network.run(20);
        speeds.push((shown() - before) / 1.2);
      }
      if (seconds >= 5) expect(Math.abs(behindMs(pages) - offered - 60)).toBeLessThan(25);
    }
    expect(Math.min(...speeds)).toBeGreaterThan(0.7);
    expect(Math.max(...speeds)).toBeLessThan(1.3);
  });
});

describe("an attack's lead", () => {
  /** Milliseconds from the server playing a hit to the tick on which it lands. */
  function leadOf({ network, pages: [attacker] }) {
    attacker.hands = () => {
      attacker.hands = () => LEFT;
      return A;
    };
    network.updates = [];
    while (!network.updates.some(({ kind }) => kind === 'letter')) network.step();
    return ((network.updates.find(({ kind }) => kind === 'letter').tick - network.match.due) * 1000) / 60;
  }

  it.each([
    [[10, 10], 100],
    [[10, 140], 200],
    [[10, 600], 400],
  ])('with round trips of %j ms is %i ms', (roundTrips, lead) => {
    expect(leadOf(playing(QUICK, roundTrips))).toBe(lead);
  });

  it('falls once the slowest player has gone, and letters keep their order', () => {
    const match = playing(QUICK, [10, 10, 600]);
    const { network, pages } = match;
    pages[0].hands = () => A;
    network.run(1000);
    pages[2].send({ type: 'leave' });
    network.run(4000);
    const written = network.match.seats[1].runner.game.read.map(([, , data]) => data);
    expect(written.length).toBeGreaterThan(200);
    expect(written).toEqual(written.toSorted((a, b) => a - b));
    expect(leadOf(match)).toBe(100);
  });
});

import { describe, expect, it } from 'vitest';
import { hashState } from '../../../engine/state.ts';
import Blocks from '../../../games/blocks/index.ts';
import { A, B, LEFT, RIGHT, Rng, UP } from '../../../index.ts';
import { RELAY_MS } from '../../../room/kind.ts';
import { Network } from '../../fixtures/network.ts';
import { duel } from '../fixtures/duel.ts';

/** Lets something go wrong about once every two seconds. */
function misbehave(network, rng) {
  const { now, pages } = network;
  for (const page of pages) if (!page.connected && now >= page.returnsAt) page.connect();
  if (now % 2000 === 0) network.relayMs = network.rng.pick(RELAY_MS);
  if (!rng.chance(0.01)) return;
  const page = rng.pick(pages);
  const mishaps = [
    () => Object.assign(page, { stalledUntil: now + rng.between(200, 3500) }),
    () => Object.assign(page, { stalledUntil: now + rng.between(300, 1500) }),
    () => Object.assign(page, { hiddenUntil: now + rng.between(500, 4000) }),
    () => page.reload(),
    () => {
      page.drop();
      page.returnsAt = now + rng.between(100, 5000);
    },
    () => (rng.chance(0.5) ? network.crash() : Object.assign(network, { serverStalledUntil: now + 1800 })),
  ];
  rng.pick(mishaps)();
}

/** Plays one match to its end over bad links, with a spectator who comes late. */
function playBadly(Game, seed, handsFor, settings = {}) {
  const network = new Network(Game, seed);
  const rng = new Rng(seed, 1);
  const link = () => ({ roundTrip: rng.between(30, 400), jitter: rng.between(0, 120) });
  for (let seat = rng.between(2, 4); seat > 0; seat--) network.join(`P${seat}`, link()).hands = handsFor(rng);
  const [host] = network.pages;
  host.send({ type: 'configure', settings: { kindSettings: { minutes: 1 }, ...settings } });
  if (rng.chance(0.5)) host.send({ type: 'addBot', level: 3 });
  network.run(1000);
  network.start();
  const spectatorAt = network.now + rng.between(3000, 8000);
  while (network.room.playing) {
    if (network.now >= spectatorAt && !network.pages.at(-1).watch)
      network.join('Late', { ...link(), watch: true });
    misbehave(network, rng);
    network.step();
  }
  for (const page of network.pages) if (!page.connected) page.connect();
  network.run(6000);
  return network;
}

function expectAgreement({ match, pages, updates, reports, refusals }) {
  const truth = match.seats.map((seat) => [seat.runner.hash(), seat.ending, seat.place]);
  for (const page of pages) {
    expect(page.match.boards.map(({ game, ending, place }) => [hashState(game), ending, place])).toEqual(
      truth,
    );
    expect(page.divergences).toEqual([]);
  }
  // Each seat's place is announced once, and is the one that it ends with.
  const announced = updates.filter(({ kind }) => kind === 'place').sort((a, b) => a.seat - b.seat);
  expect(announced.map(({ place }) => place)).toEqual(match.seats.map(({ place }) => place));
  expect(reports).toEqual([]);
  expect(refusals).toEqual([]);
}

/** The places that the final ticks and scores call for, worked out afresh. */
function expectFairPlaces(goal, seats) {
  const key = ({ tick, score, won }) =>
    ({ survive: tick * 1e6 + score, score, finish: won ? 1e12 - tick * 1e6 + score : score })[goal];
  const fair = seats.map((seat) => 1 + seats.filter((other) => key(other) > key(seat)).length);
  expect(seats.map(({ place }) => place)).toEqual(fair);
}

const countMail = ({ updates }, test) =>
  updates.filter(({ kind, mail }) => kind === 'mail' && test(mail)).length;

describe('matches over links with delay, jitter, stalls, reconnections and server crashes', {
  timeout: 240_000,
}, () => {
  const mashing = (rng) => (_game, match) => {
    if (rng.chance(0.02)) match.selectNext();
    return rng.chance(0.04) ? rng.pick([A, A, B, B, UP, RIGHT, LEFT, LEFT, LEFT]) : 0;
  };

  it.each([
    ['survive', 200],
    ['score', 50],
    ['finish', 50],
  ])('end the same on every page, with fair places and every board kept: %s, %i matches', (goal, count) => {
    const Game = duel(goal, { winAt: goal === 'finish' ? 8 : undefined });
    const seen = { swaps: 0, brokenSwaps: 0, queuedSwaps: 0, stalls: 0, revivals: 0 };
    for (let seed = 1; seed <= count; seed++) {
      const network = playBadly(Game, seed, mashing);
      const { seats } = network.match;
      expectAgreement(network);
      expectFairPlaces(goal, seats);
      expect(seats.map(({ runner }) => runner.game.board).sort(), `seed ${seed}`).toEqual(
        seats.map((_, n) => n),
      );
      seen.swaps += countMail(network, (mail) => mail.kind === 'thaw' && mail.board !== undefined);
      seen.brokenSwaps += countMail(network, (mail) => mail.kind === 'thaw' && mail.board === undefined);
      seen.queuedSwaps += network.updates.filter(({ kind }) => kind === 'swaps').length;
      seen.stalls += network.match.forcedStalls;
      seen.revivals += network.updates.filter(({ kind, from }) => kind === 'clock' && from > 0).length;
    }
    // The matches must have met the hard cases, or the checks above prove little.
    for (const [what, times] of Object.entries(seen)) expect(times, what).toBeGreaterThan(5);
  });

  it('end the same on every page in Blocks, with garbage and all ten items', () => {
    const bots = (rng) => {
      const level = rng.between(3, 5);
      const byGame = new WeakMap();
      return (game) => {
        if (!byGame.has(game)) byGame.set(game, Blocks.bot(game, level));
        return byGame.get(game)();
      };
    };
    const flashes = new Set();
    let unflashed = 0;
    for (let seed = 1; seed <= 8; seed++) {
      const network = playBadly(Blocks, seed, bots, { options: { itemChance: 25 } });
      expectAgreement(network);
      expectFairPlaces('survive', network.match.seats);
      unflashed += network.match.mail
        .bySeat()
        .flat()
        .filter((mail) => mail.kind === 'letter' && !mail.flash).length;
      for (const seat of network.match.seats) {
        const runner = network.replay(seat.number, ({ flashes: shown }) => {
          for (const { text } of shown) flashes.add(text.en);
        });
        expect(runner.hash()).toBe(seat.runner.hash());
      }
    }
    expect(flashes.size).toBe(10);
    expect(unflashed).toBeGreaterThan(10);
  });
});

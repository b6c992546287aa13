import { describe, expect, it } from 'vitest';
import { hashState } from '../../../engine/state.ts';
import { A, LEFT, RIGHT, Rng } from '../../../index.ts';
import { RELAY_MS } from '../../../room/kind.ts';
import { Network } from '../../fixtures/network.ts';
import { chase } from '../fixtures/chase.ts';
import { worldVerdicts } from '../replay.ts';

const MATCHES = Number(process.env.WORLD_MATCHES ?? 130);
const SECONDS = 15;
/** Pages stop tapping this long before the end, so that even a tap in a stall has a tick left. */
const QUIET_MS = 5000;

/** Taps for one tick now and then, counting its taps, and wanders with keys and stick. */
function tapping(page, rng, network) {
  let last = { mask: 0, axes: [0, 0] };
  page.taps = 0;
  page.hands = () => {
    const taps = !(last.mask & A) && network.now < page.tapsUntil && rng.chance(0.05);
    const moves = rng.chance(0.05) ? rng.pick([0, LEFT, RIGHT]) : last.mask & ~A;
    const axes = rng.chance(0.3) ? [rng.between(-16, 16), 0] : last.axes;
    if (taps) page.taps++;
    last = { mask: moves | (taps ? A : 0), axes };
    return last;
  };
}

/** A page that reloads takes with it what it had not yet sent, so it stops tapping until its link is clear. */
function misbehave(network, rng) {
  const { now, pages } = network;
  for (const page of pages) {
    if (!(now >= page.reloadsAt) || page.up.queue.length > 0) continue;
    Object.assign(page, {
      reloadsAt: undefined,
      tapsUntil: network.tapsUntil,
      sounds: page.sounds.concat('reload'),
    });
    page.reload();
    network.seen.reloads++;
  }
  if (!rng.chance(0.01)) return;
  network.relayMs = rng.pick(RELAY_MS);
  const page = rng.pick(pages);
  rng.pick([
    () => Object.assign(page, { stalledUntil: now + 3000 }),
    () => Object.assign(page, { stalledUntil: now + rng.between(200, 1500) }),
    () => Object.assign(page, { hiddenUntil: now + rng.between(500, 4000) }),
    () =>
      Object.assign(page, {
        reloadsAt: now + 100,
        tapsUntil: 0,
        hands: () => 0,
        rehands: page.rehands ?? page.hands,
      }),
  ])();
}

function playBadly(seed, seen) {
  const network = Object.assign(new Network(chase({ seconds: SECONDS }), seed), { seen });
  const rng = new Rng(seed, 1);
  const link = () => ({ roundTrip: rng.between(20, 400), jitter: rng.between(0, 100) });
  const players = Array.from({ length: rng.between(2, 4) }, (_, seat) =>
    network.join(`Player ${seat}`, link()),
  );
  if (rng.chance(0.5)) players[0].send({ type: 'addBot', level: 3 });
  network.run(1200);
  network.start();
  network.tapsUntil = network.now + 3000 + SECONDS * 1000 - QUIET_MS;
  for (const page of players)
    tapping(Object.assign(page, { tapsUntil: network.tapsUntil, sounds: [] }), rng, network);
  const spectatorAt = network.now + rng.between(3000, 12_000);
  const step = () => {
    network.step();
    for (const page of network.pages) {
      page.sounds.push(...page.happenings.splice(0).flatMap(({ events }) => events));
      if (page.rehands && page.reloadsAt === undefined)
        Object.assign(page, { hands: page.rehands, rehands: undefined });
    }
  };
  while (network.room.playing) {
    if (network.now >= spectatorAt && !network.pages.at(-1).watch)
      network.join('Late', { ...link(), watch: true }).sounds = [];
    misbehave(network, rng);
    step();
  }
  for (const end = network.now + 6000; network.now < end; ) step();
  return { network, players };
}

describe('world matches over links with delay, jitter, stalls, hidden tabs and reloads', {
  timeout: 3_600_000,
}, () => {
  it(`end alike on every page, with no tap lost and no sound twice: ${MATCHES} matches`, () => {
    const seen = { reloads: 0, taps: 0, sounds: 0 };
    for (let seed = 1; seed <= MATCHES; seed++) {
      const { network, players } = playBadly(seed, seen);
      const { runner, results } = network.match;
      for (const page of network.pages) {
        expect([seed, hashState(page.match.game), page.divergences]).toEqual([seed, runner.hash(), []]);
        expect(
          page.mirror.state.room.results.standings.map(({ seat, place }) => [seat, place]).sort(),
        ).toEqual(results.map(({ place }, seat) => [seat, place]));
        for (const life of page.sounds.join(' ').split('reload')) {
          const sounds = life.split(' ').filter(Boolean);
          expect([seed, sounds.filter((sound, at) => sounds.indexOf(sound) < at)]).toEqual([seed, []]);
          seen.sounds += sounds.length;
        }
      }
      expect([seed, runner.game.scores.slice(0, players.length)]).toEqual([
        seed,
        players.map(({ taps }) => taps),
      ]);
      expect([network.reports, network.refusals]).toEqual([[], []]);
      const [{ replay }] = network.room.outbox.finished;
      expect(worldVerdicts(network.Game, replay).filter(({ check }) => !check.ok)).toEqual([]);
      seen.taps += players[0].taps;
    }
    // The matches must have met the hard cases, or the checks above prove little.
    for (const [what, times] of Object.entries(seen)) expect(times, what).toBeGreaterThan(MATCHES / 2);
  });
});

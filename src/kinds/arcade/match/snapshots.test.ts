import { describe, expect, it } from 'vitest';
import { toFrame } from '../../../engine/input.ts';
import { hashState } from '../../../engine/state.ts';
import { Bundled as Blocks } from '../../../games/blocks/fixtures/bundled.ts';
import { A, LEFT } from '../../../index.ts';
import { decodeServerMessage } from '../../../room/wire.ts';
import { builtInBundles, loadBundle } from '../../../server/game-files.ts';
import { Network } from '../../fixtures/network.ts';
import { duel } from '../fixtures/duel.ts';
import { Runner } from '../runner.ts';
import { decodeOpening } from './messages.ts';
import { restoreSeats, saveSeats } from './saved-seats.ts';

function playing(Game, seconds, hands = (game) => (game.ticks % 50 === 0 ? A : LEFT)) {
  const network = new Network(Game);
  for (const name of ['One', 'Two', 'Three']) network.join(name).hands = hands;
  network.pages[0].send({ type: 'configure', settings: { kindSettings: { minutes: 1 } } });
  network.run(1000);
  network.start();
  network.run(3000 + seconds * 1000);
  return network;
}

/** The snapshot that a page is given when it reloads, if it is given one. */
function snapshotOnReload(page) {
  page.heard = [];
  page.reload();
  const { bytes } = page.heard.map(decodeServerMessage).find(({ type }) => type === 'matchStart');
  return decodeOpening(bytes).snapshot;
}

function expectAgreementAtEnd(network) {
  while (network.room.playing) network.step();
  network.run(1000);
  const truth = network.match.seats.map(({ runner }) => runner.hash());
  for (const { match } of network.pages)
    expect(match.boards.map(({ game }) => hashState(game))).toEqual(truth);
}

const sturdy = () => duel('score', { health: 1e6 });

describe('joining a match late', () => {
  it('begins from the log at first, and later from a snapshot that serves for two seconds', () => {
    const network = playing(sturdy(), 5);
    const [one, two, three] = network.pages;
    expect(snapshotOnReload(one)).toBeUndefined();
    network.run(7000);
    const first = snapshotOnReload(one);
    expect(first).toBeDefined();
    network.run(1000);
    expect(snapshotOnReload(two)).toEqual(first);
    network.run(2000);
    expect(snapshotOnReload(three)).not.toEqual(first);
    expectAgreementAtEnd(network);
    expect(network.pages.flatMap(({ divergences }) => divergences)).toEqual([]);
  });

  it('begins from the log in a game whose state holds a function', () => {
    const Game = class extends sturdy() {
      double = (number) => number * 2;
    };
    const network = playing(Game, 12);
    expect(snapshotOnReload(network.pages[0])).toBeUndefined();
    expectAgreementAtEnd(network);
  });

  it('is mended from the log when a snapshot loses something', () => {
    const Game = class extends sturdy() {
      update(mask) {
        super.update(mask);
        // A snapshot keeps the items of a list, and nothing else that is put on it.
        this.read.count = (this.read.count ?? 0) + 1;
        this.score = this.read.count;
      }
    };
    const network = playing(Game, 12);
    const late = network.join('Late', { watch: true });
    expectAgreementAtEnd(network);
    expect(late.divergences).toMatchObject([{ again: false }]);
  });

  it('gives the whole charts of Blocks at the end', () => {
    const bots = new WeakMap();
    const network = playing(Blocks, 15, (game) => {
      if (!bots.has(game)) bots.set(game, Blocks.bot(game, 3));
      return bots.get(game)();
    });
    const late = network.join('Late', { watch: true });
    expect(snapshotOnReload(late)).toBeDefined();
    expectAgreementAtEnd(network);
    const [whole, told] = [network.pages[0], late].map(({ match }) =>
      match.charts.map((chart) => ({ ...chart })),
    );
    expect(whole[0].samples.length).toBeGreaterThan(15);
    expect(told).toEqual(whole);
  });
});

it('saves every built-in arcade game so that it plays on the same', { timeout: 120_000 }, async () => {
  const games = await Promise.all((await builtInBundles()).map(loadBundle));
  const arcade = games.filter(({ info }) => info.kind === 'arcade');
  expect(arcade.length).toBeGreaterThan(30);
  for (const { rules: Game } of arcade) {
    const runner = new Runner(Game, { seed: 7 }, 0, 2);
    const bot = Game.bot(runner.game, 1);
    const play = (...others) => {
      for (let tick = 0; tick < 300; tick++) {
        const frame = toFrame(bot());
        for (const each of [runner, ...others]) each.step(frame);
      }
    };
    play();
    const [{ runner: restored }] = restoreSeats(Game, saveSeats(Game, [{ runner, target: -1 }]));
    play(restored);
    expect([restored.tick, restored.hash()], Game.id).toEqual([runner.tick, runner.hash()]);
  }
});

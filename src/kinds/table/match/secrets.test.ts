// A table's secrets, judged by the bytes that leave its room.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encodeJson } from '../../../engine/bytes.ts';
import { makeReplayFile } from '../../../engine/replay-file.ts';
import eights from '../../../games/eights/index.ts';
import skirmish from '../../../games/skirmish/index.ts';
import { Rng } from '../../../index.ts';
import { decodeServerMessage } from '../../../room/wire.ts';
import { leakTrial, twinCards } from '../../../testing/kinds/table/leaks.ts';
import { Network } from '../../fixtures/network.ts';
import { parseAnyReplay } from '../../replay-file.ts';
import { cardsInView } from '../choice.ts';
import { toy, turns } from '../fixtures/toy.ts';
import { TablePlayback } from '../replay.ts';
import { Table } from '../table.ts';

const SLOW = { timeout: 120_000 };
const REJOIN_EVERY = 25;
/** For each viewer of each game. */
const RUNS = Number(process.env.LEAK_RUNS ?? 3);

/** Two players and a spectator, with clocks, each keeping all that it is sent from the deal on. */
function dealt(game, seed) {
  const network = new Network(game, seed);
  const pages = [network.join('Ann'), network.join('Bo'), network.join('Cy', { watch: true })];
  pages[0].send({ type: 'configure', settings: { kindSettings: { clocks: true } } });
  network.run(200);
  for (const page of pages) page.heard = [];
  network.start();
  network.run(100);
  const { secret, seats, opts } = network.room.playing.plan;
  const setup = { seed: secret, seats: seats.map(({ name }) => ({ name })), options: opts };
  const send = (seat, command) => {
    pages[seat].send({ type: 'match', round: 1, bytes: encodeJson(command) });
    network.run(100);
  };
  const view = (seat) => pages[seat].match.view;
  const press = (seat, button) => send(seat, { type: 'menuButton', prompt: view(seat).prompt.id, button });
  const heard = (seat) => pages[seat].heard.map((bytes) => Buffer.from(bytes).toString('latin1'));
  return { network, pages, setup, send, view, press, heard };
}

const isOfTheTable = (bytes) => decodeServerMessage(Buffer.from(bytes, 'latin1')).type.startsWith('match');

/** The clicks of bots, who now and then ask for a move back and are allowed it or not. */
function botJournal(game, setup, rng, most = Number.POSITIVE_INFINITY) {
  const table = new Table(game, setup);
  const journal = [];
  while (!table.places && journal.length < most) {
    const { seat } = rng.pick(table.waiting());
    const { undo, prompt } = table.view(seat);
    if (prompt.kind === 'consent') journal.push(...table.choose(seat, rng.pick(['yes', 'no'])).entries);
    else if (undo && rng.chance(0.15))
      journal.push(...table.command(seat, { type: 'undo', prompt: undo.id }).entries);
    else journal.push(...table.playBot(seat).entries);
  }
  return journal;
}

/** The same game, but making other cards in place of some. */
function withCards(game, swaps) {
  return {
    ...game,
    setup(table) {
      const create = table.create.bind(table);
      table.create = (keys, zone) =>
        create(
          keys.map((key, at) => swaps.get(table.pieces.length + at) ?? key),
          zone,
        );
      return game.setup(table);
    },
  };
}

function playInRoom(game, seed, journal) {
  const match = dealt(game, seed);
  for (const [index, { seat, ...command }] of journal.entries()) {
    if (index % REJOIN_EVERY === 1) for (const page of match.pages) page.reload();
    match.send(seat, command);
  }
  expect(match.network.refusals).toEqual([]);
  return match;
}

/**
 * Plays a match and its twin, for as long as the same clicks mean the same in both. A match is left unfinished,
 * because its end may show every hand, and then there would be little that the viewer has never seen.
 */
function twinMatches(game, { seed, page, clicks }, judge = game) {
  const { setup } = dealt(game, seed);
  const viewer = page === 2 ? 'spectator' : page;
  const played = botJournal(game, setup, new Rng(seed), clicks);
  const { compared, leak } = leakTrial(judge, setup, played, viewer, new Rng(seed));
  const journal = played.slice(0, compared - 1);
  const twin = withCards(game, twinCards(game, setup, played, viewer, new Rng(seed)));
  return { journal, leak, real: playInRoom(game, seed, journal), twin: playInRoom(twin, seed, journal) };
}

describe('what a table room sends', () => {
  it.each([eights, skirmish])(
    'is the same in $id whatever the cards unseen: on joining, each move, rejoining, undo and in the log',
    SLOW,
    (game) => {
      const compared = { clicks: 0, undos: 0, otherHands: 0 };
      for (const page of [0, 1, 2]) {
        const property = fc.property(fc.nat(), fc.integer({ min: 15, max: 60 }), (seed, clicks) => {
          const { journal, leak, real, twin } = twinMatches(game, { seed, page, clicks });
          expect(leak).toBeUndefined();
          expect(twin.heard(page)).toEqual(real.heard(page));
          compared.clicks += journal.length;
          compared.undos += journal.filter(({ type }) => type === 'undo').length;
          const other = page === 0 ? 1 : 0;
          if (twin.heard(other).join() !== real.heard(other).join()) compared.otherHands++;
        });
        fc.assert(property, { seed: page, numRuns: RUNS, unbiased: true, endOnFailure: true });
      }
      expect(compared.clicks).toBeGreaterThan(RUNS * 60);
      expect(compared.undos).toBeGreaterThan(RUNS);
      expect(compared.otherHands).toBeGreaterThan(RUNS);
    },
  );

  it('differs when the rules give a card away, so that the comparison can fail', () => {
    const leaky = {
      ...eights,
      *play(table) {
        table.log(table.zones.stock.cards.map(({ key }) => key).join());
        return yield* eights.play(table);
      },
    };
    const { real, twin } = twinMatches(leaky, { seed: 1, page: 2, clicks: 5 }, eights);
    expect(twin.heard(2)).not.toEqual(real.heard(2));
  });

  it('lets nothing follow a card that is revealed, shuffled and drawn again, whatever the seed', () => {
    const game = toy(
      function* (table) {
        const [ann] = table.players;
        const { deck, board } = table.zones;
        const steps = [
          () => table.deal(deck, board),
          () => table.move(board.cards, deck),
          () => table.shuffle(deck),
          () => table.deal(deck, ann.zones.hand),
        ];
        for (const step of [...steps, () => {}]) {
          yield* ann.choose({ text: 'Go on', buttons: { next: 'Next' } });
          step();
        }
        return ann;
      },
      { setup: (table) => void table.create(['ant', 'bee'], table.zones.deck) },
    );
    const matches = [1, 2, 3, 4, 5, 6].map((seed) => {
      const match = dealt(game, seed);
      for (let step = 0; step < 4; step++) match.press(0, 'next');
      for (const page of match.pages) page.reload();
      match.network.run(100);
      return match;
    });
    const drawn = matches.map(({ view }) => view(0).players[0].cardPiles.hand.cards[0].face);
    expect(new Set(drawn)).toEqual(new Set(['ant', 'bee']));
    for (const page of [1, 2]) {
      // A pong quotes its page's own clock, which the seed sets.
      const told = matches.map(({ heard }) => heard(page).filter(isOfTheTable));
      expect(told[0].length).toBeGreaterThan(4);
      for (const bytes of told) expect(bytes).toEqual(told[0]);
    }
  });
});

describe('a table room', () => {
  it('gives no free look at the deck by an undo', () => {
    const { send, view, press } = dealt(toy(turns), 1);
    const held = () => view(0).players[0].cardPiles.hand.count;
    const undo = () => send(0, { type: 'undo', prompt: view(0).undo.id });
    press(0, 'pass');
    undo();
    expect(view(1).prompt).toBeUndefined();

    press(0, 'draw');
    undo();
    expect([held(), view(0).prompt, view(1).prompt.kind]).toEqual([4, undefined, 'consent']);
    press(1, 'no');
    expect([held(), view(0).undo]).toEqual([4, undefined]);

    press(1, 'pass');
    press(0, 'draw');
    undo();
    press(1, 'yes');
    expect(held()).toBe(4);
  });

  it('refuses, with a reason and without a byte to anyone else, whatever is not a seat’s to do', () => {
    const { network, pages, send, view, press, heard } = dealt(toy(turns), 1);
    const resent = { type: 'menuButton', prompt: view(0).prompt.id, button: 'pass' };
    press(0, 'pass');
    press(1, 'pass');
    const prompt = view(0).prompt.id;
    const theirs = view(0).players[1].cardPiles.hand.cards[0];
    const mine = cardsInView(view(0)).find(({ selectable }) => selectable);
    const state = () => [network.journal.length, ...pages.map((page) => page.match.state)];
    const told = () => [0, 1, 2].map((page) => heard(page).filter(isOfTheTable));
    const before = [state(), told()];
    const tries = [
      [0, resent, 'has passed'],
      [0, { type: 'cardClicked', prompt, card: theirs.id }, 'cannot be chosen'],
      [0, { type: 'menuButton', prompt, button: '__proto__' }, 'cannot be pressed'],
      [0, { type: 'menuButton', prompt, button: 'constructor' }, 'cannot be pressed'],
      [0, { type: 'timeout', seat: 1 }, 'cannot be read'],
      [1, { type: 'cardClicked', prompt, card: mine.id, seat: 0 }, /not your turn|cannot be read/],
      [2, { type: 'cardClicked', prompt, card: mine.id }, 'not playing'],
      [2, { type: 'undo', prompt: 1 }, 'not playing'],
    ];
    for (const [page, command, reason] of tries) {
      send(page, command);
      expect(network.refusals.pop().message).toMatch(reason);
    }
    expect([state(), told()]).toEqual(before);
  });

  it('keeps a replay that shows each viewer what they saw, through a crash and undos', () => {
    const { network, setup, send, view } = dealt(eights, 4);
    const seen = [];
    for (const [index, { seat, ...command }] of botJournal(eights, setup, new Rng(4)).entries()) {
      expect(network.room.outbox.finished).toEqual([]);
      if (index === 10) network.crash();
      send(seat, command);
      seen.push(view(1));
    }
    const file = makeReplayFile({ ...network.room.outbox.finished[0].replay, bundle: '' });
    const playback = new TablePlayback(eights, parseAnyReplay(file));
    const gist = ({ players, cardPiles, log }) =>
      JSON.stringify([players[1].cardPiles, cardPiles, log.length]);
    for (let move = playback.moves; move > 0; move--)
      expect(seen.map(gist)).toContain(gist(playback.view(move, 1)));
    expect(playback.view(playback.moves, 0).over).toBe(true);
    const hidden = (viewer) => cardsInView(playback.view(0, viewer)).filter(({ face }) => !face).length;
    expect(['all', 0, 'spectator'].map(hidden)).toEqual([0, 8, 15]);

    expect(() => parseAnyReplay(file.replace('"type":"', '"type":"x'))).toThrow('journal[0] is not a move');
    const misfit = parseAnyReplay(file.replace('"prompt":1', '"prompt":99'));
    expect(() => new TablePlayback(eights, misfit)).toThrow('does not fit');
  });
});
